#include "panes/code/Console.h"

#include "kit/look/Icons.h"
#include "kit/look/Widgets.h"
#include "kit/text/OutputBox.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds consoleRedrawPause{150}; // a flood costs no more than a trickle

} // namespace

Console::Console(OpenGame& game, QWidget* parent) : QWidget(parent), m_box(outputBox(4, this)) {
    auto* title = new ElidedLabel("muted", this);
    QToolButton* close = toolButton(this);
    close->setObjectName("close");
    close->setIcon(themedIcon("close"));
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(8, 0, 0, 0);
    heading->addWidget(title, 1);
    heading->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 2, 0);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_box);
    hide();

    m_redraw.setSingleShot(true);
    connect(&m_redraw, &QTimer::timeout, this, &Console::showPrintout);
    connect(&game.session(), &Session::printed, this, &Console::onPrinted);
    connect(close, &QToolButton::clicked, this, &Console::dismiss);
    const auto listen = [this] { m_dismissed = false; };
    connect(&game.session(), &Session::runStarted, this, listen);
    connect(&game.document(), &SourceDocument::changed, this, listen);
    followLanguage(this, [this, title, close] {
        title->setText(
            tr("Console: the last %1 lines that the game printed").arg(Printout::mostLines));
        m_box->setAccessibleName(title->text());
        close->setToolTip(tr("Clear and close the console"));
        close->setAccessibleName(close->toolTip());
    });
}

void Console::onPrinted(const QByteArray& bytes) {
    if (m_dismissed || bytes.isEmpty()) return;
    m_printout.append(bytes);
    if (!m_redraw.isActive()) m_redraw.start(consoleRedrawPause);
}

void Console::showPrintout() {
    QScrollBar& scroll = *m_box->verticalScrollBar();
    const bool follows = isHidden() || scroll.value() == scroll.maximum();
    const int place = scroll.value();
    show();
    m_box->setPlainText(m_printout.text());
    scroll.setValue(follows ? scroll.maximum() : place);
}

void Console::dismiss() {
    m_dismissed = true;
    m_redraw.stop();
    m_printout.clear();
    m_box->clear();
    hide();
}

} // namespace palanca
