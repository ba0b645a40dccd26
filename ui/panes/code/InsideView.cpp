#include "panes/code/InsideView.h"

#include "compile/editor/Lines.h"
#include "kit/actions/Actions.h"
#include "panes/code/LineGlow.h"
#include "panes/code/LineValues.h"
#include "panes/code/MarkedLineBar.h"
#include "panes/code/StepBar.h"
#include "studio/inside/Inside.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds headStartOfTheGame{300};

} // namespace

InsideView::InsideView(OpenGame& game, CodeEditor& editor, Actions& actions, QWidget* parent)
    : QWidget(parent), m_game(game), m_stepper(game.inside().stepper), m_editor(editor),
      m_actions(actions), m_glow(new LineGlow(game.inside().lines, m_map, editor)),
      m_values(new LineValues(m_reading, m_map, editor)),
      m_marked(new MarkedLineBar(game.inside().tracer, game.inside().lines, m_map, actions, this)),
      m_steps(new StepBar(game.inside().tracer, m_stepper, actions, this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_marked);
    layout->addWidget(m_steps);
    hide();
    editor.viewport()->installEventFilter(this);
    connectSteps();
    connectMarks();

    // Nothing here may delay the first frame.
    const auto start = [this] {
        if (m_hasStarted) return;
        QTimer::singleShot(headStartOfTheGame, this, [this] {
            if (!std::exchange(m_hasStarted, true)) activate();
        });
    };
    Session* session = &game.session();
    connect(session, &Session::frameChanged, this, start, Qt::SingleShotConnection);
    connect(session, &Session::stateChanged, this, [this, session, start] {
        if (session->fault()) start();
        activate();
    });
    for (QAction* action : {actions.showInside, actions.calm})
        connect(action, &QAction::toggled, this, &InsideView::activate);
    // Queued: Scintilla takes no orders while it is reporting an edit.
    connect(&game.build(), &LiveBuild::changed, this, &InsideView::mapLines, Qt::QueuedConnection);
    connect(&game.inside().tracer, &Tracer::failureChanged, this, &InsideView::showTick);
    connect(&m_stepper, &Stepper::changed, this, &InsideView::showTick);
    followLanguage(this, [this] {
        m_glow->refresh();
        showTick();
    });
}

void InsideView::connectSteps() {
    using enum Stepper::Move;
    const Actions& a = m_actions;
    for (const auto& [action, move] : {std::pair(a.nextLine, Into),
                                       {a.previousLine, Back},
                                       {a.stepOver, Over},
                                       {a.backOver, BackOver},
                                       {a.stepOut, Out},
                                       {a.backOut, BackOut}})
        connect(action, &QAction::triggered, this, [this, wanted = move] {
            m_takesCaret = true;
            m_stepper.move(wanted);
            showTick();
        });
    connect(&m_editor, &CodeEditor::typed, this, [this] { m_takesCaret = false; });
    connect(a.nextTurn, &QAction::triggered, this, [this] { chooseTurn(true); });
    connect(a.previousTurn, &QAction::triggered, this, [this] { chooseTurn(false); });
    connect(a.showValue, &QAction::triggered, this, &InsideView::sayValue);
    connect(m_values, &LineValues::turnChosen, this, &InsideView::goToStep);
    connect(m_steps, &StepBar::callerChosen, this, &InsideView::goToStep);
}

void InsideView::connectMarks() {
    connect(m_marked, &MarkedLineBar::ticksChanged, this, &InsideView::lineTicksChanged);
    connect(m_marked, &MarkedLineBar::closeAsked, this, &InsideView::unmarkLine);
    connect(m_actions.markLine, &QAction::triggered, this, [this] {
        markLine(m_marked->line() == m_editor.caretLine() ? 0 : m_editor.caretLine());
    });
    connect(m_actions.pauseAtLine, &QAction::triggered, this, [this](bool on) {
        if (on && m_marked->line() == 0) markLine(m_editor.caretLine());
    });
    for (QAction* action : {m_actions.nextMoment, m_actions.previousMoment})
        connect(action, &QAction::triggered, this, [this, action] {
            if (m_marked->line() == 0) markLine(m_editor.caretLine());
            m_takesCaret = true;
            if (!m_marked->goToMoment(action == m_actions.nextMoment)) m_takesCaret = false;
        });
}

/// Whoever steps with the switch off is shown the values until the game goes on.
void InsideView::activate() {
    const bool isOn = m_hasStarted && m_actions.showInside->isChecked() && m_editor.isVisible();
    const bool wasOn = m_glow->isOn();
    m_glow->setOn(isOn);
    m_glow->setCalm(m_actions.calm->isChecked());
    m_game.inside().lines.setActive(isOn || m_marked->line() != 0);
    if (m_game.session().isPlaying()) {
        m_takesCaret = false;
        m_followed = {};
    }
    if (isOn || wasOn || m_isReplaying || m_game.session().isPlaying())
        m_stepper.setActive(isOn && !m_isReplaying);
    showTick();
}

void InsideView::setReplaying(bool replaying) {
    if (std::exchange(m_isReplaying, replaying) != replaying) activate();
}

void InsideView::mapLines() {
    const std::string& text = m_game.document().text();
    const std::string before = std::exchange(m_mappedText, text);
    m_map = LineMap(m_game.build().builtSource(), text);
    if (const int line = m_marked->line()) {
        m_marked->setLine(lineAfterEdits(before, text, line));
        m_glow->setMarkedLine(m_marked->line());
    }
    m_glow->refresh();
    showTick();
}

void InsideView::showTick() {
    m_reading = TickReading(m_stepper, m_game.build().builtSource());
    const std::optional<Stepper::Cursor> cursor = m_stepper.cursor();
    const trace::SharedStepLog log = cursor ? m_stepper.log(cursor->part) : nullptr;
    const int built = log ? (*log)[cursor->step].line : 0;
    const int line = m_map.toEdited(built);
    const bool isPaused = m_stepper.isActive() && !m_game.session().isPlaying();
    m_values->refresh(line);
    if (isPaused) m_steps->showStep(line, m_reading.deedsOf(built));
    m_steps->setVisible(isPaused);
    fitBars();
    if (line != 0) followCursor(line);
}

void InsideView::fitBars() { setHidden(m_steps->isHidden() && m_marked->isHidden()); }

/// A cursor that only comes back after a slider or an edit leaves the reader where they are.
void InsideView::followCursor(int line) {
    const std::pair place(m_stepper.tick(), m_map.toBuilt(line));
    if (std::exchange(m_followed, place) == place && !m_takesCaret) return;
    parentWidget()->layout()->activate(); // the editor's height decides what is in sight
    m_editor.reveal(line);
    if (m_takesCaret) m_editor.placeCaret(m_editor.endOfIndentation(line));
    if (!m_stepper.isBusy()) m_takesCaret = false;
}

void InsideView::goToStep(Stepper::Cursor step) {
    m_takesCaret = true;
    m_stepper.setCursor(step);
}

void InsideView::chooseTurn(bool isNext) {
    const TickReading::Chooser* chooser = m_reading.chooserFor(m_map.toBuilt(m_editor.caretLine()));
    if (!chooser)
        return m_editor.sayAtCaret(tr("Pause, and go to a line that ran more than once."));
    if (const std::optional<Stepper::Cursor> turn = chooser->neighbour(isNext)) goToStep(*turn);
}

QString InsideView::valueAt(long position) const {
    const int line = m_editor.lineAtPosition(position);
    const int start = int(m_editor.startOfLine(line));
    return m_reading.valueAt(m_map.toBuilt(line), m_editor.text(line - 1),
                             m_editor.text(start, int(position)).size());
}

void InsideView::sayValue() {
    const long caret = m_editor.caret();
    QString value = valueAt(caret);
    if (value.isEmpty() && caret > 0) value = valueAt(caret - 1);
    if (value.isEmpty())
        value = m_game.session().isPlaying() ? tr("Pause the game to see its values.")
                                             : tr("There is no value here in this tick.");
    m_editor.sayAtCaret(value);
}

void InsideView::markLine(int line) {
    m_marked->setLine(line);
    m_glow->setMarkedLine(line);
    activate();
}

bool InsideView::unmarkLine() {
    if (m_marked->line() == 0) return false;
    if (m_marked->isAncestorOf(window()->focusWidget())) m_editor.setFocus();
    markLine(0);
    return true;
}

bool InsideView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::Hide)
        QMetaObject::invokeMethod(this, &InsideView::activate, Qt::QueuedConnection);
    if (type == QEvent::MouseButtonRelease) return std::exchange(m_hasTakenPress, false);
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick) return false;
    const auto* press = static_cast<QMouseEvent*>(event);
    if (press->button() != Qt::LeftButton || press->modifiers() != Qt::NoModifier ||
        press->pos().x() >= m_editor.marginWidth(0))
        return false;
    const int line = m_editor.lineAtHeight(press->pos().y());
    markLine(line == m_marked->line() ? 0 : line);
    // The click took the keyboard, and the next jump must not be typed into the code.
    if (m_game.session().isPlaying()) m_actions.focusGame->trigger();
    m_hasTakenPress = true;
    return true;
}

} // namespace palanca
