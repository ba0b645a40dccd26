#include "kit/actions/Actions.h"

#include "kit/look/Icons.h"
#include "kit/look/Widgets.h"

#include <QActionGroup>

#include <array>

namespace palanca {
namespace {

/// Qt has words of its own for these. Translating them here makes menus agree with the lessons.
[[maybe_unused]] constexpr std::array renamedKeys{QT_TRANSLATE_NOOP("QShortcut", "Ctrl"),
                                                  QT_TRANSLATE_NOOP("QShortcut", "Enter")};

} // namespace

Actions::Actions(QWidget* window)
    : QObject(window), m_window(window), m_inGame(new QActionGroup(this)) {
    m_inGame->setExclusive(false);
    pauseAtLine->setCheckable(true);
    followLanguage(window, [this] { retranslate(); });
}

QAction* Actions::make(Scope scope, const char* text, const QList<QKeySequence>& shortcuts,
                       const char* icon) {
    auto* action = new QAction(this);
    action->setShortcuts(shortcuts);
    action->setIconVisibleInMenu(false);
    if (icon) action->setIcon(themedIcon(icon));
    m_window->addAction(action);
    if (scope == InGame) m_inGame->addAction(action);
    m_entries.push_back({action, text});
    return action;
}

QAction* Actions::makeSwitch(const char* text, const QList<QKeySequence>& shortcuts) {
    QAction* action = make(Always, text, shortcuts);
    action->setCheckable(true);
    return action;
}

void Actions::setGameOpen(bool open) { m_inGame->setEnabled(open); }

void Actions::showPlaying(bool playing) {
    std::ranges::find(m_entries, playPause, &Entry::action)->text =
        playing ? QT_TR_NOOP("Pause") : QT_TR_NOOP("Play");
    playPause->setIcon(playing ? themedIcon("pause") : themedIcon("play", QPalette::Link));
    retranslate();
}

void Actions::retranslate() {
    for (const Entry& entry : m_entries) {
        const QString keys = entry.action->shortcut().toString(QKeySequence::NativeText);
        entry.action->setText(tr(entry.text));
        entry.action->setToolTip(keys.isEmpty() ? tr(entry.text)
                                                : tr(entry.text) + " (" + keys + ')');
    }
}

} // namespace palanca
