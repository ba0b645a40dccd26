#include "panes/watch/WatchBar.h"

#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>

namespace palanca {

WatchBar::WatchBar(Inside& inside, ValueTree& tree, PinnedPlots& pins, QWidget* parent)
    : QWidget(parent), m_inside(inside), m_tree(tree), m_pins(pins),
      m_pin(makeAction("pin", {Qt::Key_Space})),
      m_lastChange(makeAction("lastChange", {Qt::Key_Return, Qt::Key_Enter})),
      m_progress(new QProgressBar(this)), m_note(plainLabel("muted", this)) {
    m_pin->setIcon(themedIcon("pin"));
    m_lastChange->setIcon(themedIcon("step-back"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QAction* action : {m_pin, m_lastChange}) {
        QToolButton* button = toolButton(this, action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setObjectName(action->objectName());
        layout->addWidget(button);
    }
    layout->addWidget(m_progress, 1);
    layout->addWidget(m_note, 3);
    m_note->setObjectName("watchNote");
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_note->setWordWrap(true);
    m_progress->setTextVisible(false);
    followTheme(this, [this] { m_progress->setFixedHeight(zoomed(8)); });
    tree.setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_pin, &QAction::triggered, this, [this] {
        if (const std::optional<trace::Value> value = m_tree.chosen()) m_pins.toggle(value->path());
    });
    connect(m_lastChange, &QAction::triggered, this, &WatchBar::searchOrStop);
    connect(&inside.history, &ValueHistory::searchEnded, this, &WatchBar::onSearchEnded);
    connect(&inside.history, &ValueHistory::searchProgressed, this,
            [this](double fraction) { m_progress->setValue(qRound(100 * fraction)); });
    connect(&inside.tracer.session(), &Session::frameChanged, this, [this] { m_finding.reset(); });
    connect(&tree, &QTreeWidget::currentItemChanged, this, [this] { m_finding.reset(); });
    followLanguage(this, [this] { retranslate(); });
}

QAction* WatchBar::makeAction(const char* name, const QList<QKeySequence>& keys) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setAutoRepeat(false);
    m_tree.addAction(action);
    return action;
}

void WatchBar::retranslate() {
    m_pin->setToolTip(tr("Plot the chosen number over the whole run (Space)"));
    m_lastChange->setToolTip(tr("Go to the line that last changed the chosen value (Enter)"));
    m_progress->setAccessibleName(tr("Looking for the last change…"));
    refresh();
}

void WatchBar::refresh() {
    const std::optional<trace::Value> value = m_tree.chosen();
    const bool isPinned = value && m_pins.has(value->path());
    const bool isSearching = m_inside.history.isSearching();
    m_pin->setText(isPinned ? tr("Unpin") : tr("Pin"));
    m_pin->setEnabled(isPinned || (value && value->number()));
    m_lastChange->setText(isSearching ? tr("Stop looking") : tr("Last change"));
    m_lastChange->setEnabled(isSearching ||
                             (value && value->kind() != trace::Value::Kind::Unreadable));
    m_progress->setVisible(isSearching);
    m_note->setText(note());
}

QString WatchBar::note() const {
    if (const Failure& failure = m_inside.tracer.failure()) return failure->message;
    if (m_inside.history.isSearching()) return tr("Looking for the last change…");
    if (m_finding == ValueHistory::Finding::NeverChanged)
        return tr("No earlier change to %1 in this run.").arg(m_sought);
    if (m_finding == ValueHistory::Finding::CannotTell)
        return tr("Palanca cannot tell when %1 changed.").arg(m_sought);
    const Stepper& stepper = m_inside.stepper;
    if (const std::optional<Stepper::Cursor>& cursor = stepper.cursor())
        return tr("After line %1, in tick %2")
            .arg((*stepper.log(cursor->part))[cursor->step].line)
            .arg(stepper.tick());
    if (m_tree.topLevelItemCount() == 0)
        return m_inside.tracer.session().built() ? tr("Reading the variables…") : QString();
    return m_pins.isEmpty() && !m_tree.chosen() ? tr("Choose a number, and pin it to plot it.")
                                                : QString();
}

void WatchBar::searchOrStop() {
    m_finding.reset();
    if (m_inside.history.isSearching()) {
        m_inside.history.cancelSearch();
    } else if (const std::optional<trace::Value> value = m_tree.chosen()) {
        m_sought = value->name();
        m_progress->setValue(0);
        m_inside.history.goToLastChange(*value);
    }
    refresh();
}

void WatchBar::onSearchEnded(ValueHistory::Finding finding) {
    m_finding = finding;
    // Queued: an edit ends a search while the stepper is still being told of it.
    QMetaObject::invokeMethod(this, &WatchBar::refresh, Qt::QueuedConnection);
}

void WatchBar::hideEvent(QHideEvent* /*event*/) { m_inside.history.cancelSearch(); }

} // namespace palanca
