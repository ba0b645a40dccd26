#include "panes/code/NumberDrag.h"

#include "kit/actions/Actions.h"
#include "kit/look/Widgets.h"
#include "panes/code/ConstantNameDialog.h"
#include "syntax/source/NewConstant.h"
#include "system/Files.h"

#include <QMouseEvent>
#include <QToolTip>

namespace palanca {
namespace {

constexpr int pixelsToANotch = 4;

} // namespace

NumberDrag::NumberDrag(SourceDocument& document, LiveBuild& build, CodeEditor& editor,
                       Actions& actions)
    : QObject(&editor), m_document(document), m_build(build), m_editor(editor), m_actions(actions) {
    editor.viewport()->installEventFilter(this);
    for (const auto& [action, steps] :
         {std::pair(actions.raiseNumber, 1), std::pair(actions.lowerNumber, -1),
          std::pair(actions.raiseNumberMore, 10), std::pair(actions.lowerNumberMore, -10)})
        connect(action, &QAction::triggered, this, [this, by = steps] { nudge(by); });
    connect(actions.makeConstant, &QAction::triggered, this, &NumberDrag::makeConstant);
}

bool NumberDrag::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return grab(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove: {
        const auto& move = *static_cast<QMouseEvent*>(event);
        if (!move.buttons().testFlag(Qt::LeftButton)) m_grabbedAt.reset();
        if (m_grabbedAt) drag(move);
        const bool offers = !m_grabbedAt && move.buttons() == Qt::NoButton &&
                            move.modifiers() == Qt::ControlModifier && numberUnder(move.pos());
        m_editor.offerCursor(this, m_grabbedAt || offers ? std::optional(Qt::SizeHorCursor)
                                                         : std::nullopt);
        return m_grabbedAt || offers;
    }
    case QEvent::MouseButtonRelease:
        if (!m_grabbedAt || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton)
            return false;
        m_grabbedAt.reset();
        m_hold.reset();
        return true;
    case QEvent::ToolTip: return explain(*static_cast<QHelpEvent*>(event));
    default: return false;
    }
}

std::optional<WrittenNumber> NumberDrag::numberUnder(QPoint point) const {
    const long position = m_editor.positionUnder(point);
    if (position < 0) return std::nullopt;
    const std::size_t offset = m_editor.offsetOf(position);
    const std::optional<WrittenNumber> number = numberAt(m_document.text(), offset);
    return number && offset < number->span.offset + number->span.length ? number : std::nullopt;
}

std::optional<WrittenNumber> NumberDrag::numberAtCaret() const {
    return numberAt(m_document.text(), m_editor.offsetOf(m_editor.caret()));
}

std::optional<WrittenNumber> NumberDrag::askForNumberAtCaret() {
    const std::optional<WrittenNumber> number = numberAtCaret();
    if (!number) m_editor.sayAtCaret(tr("First put the cursor on a number in the code."));
    return number;
}

bool NumberDrag::grab(const QMouseEvent& press) {
    if (press.button() != Qt::LeftButton || press.modifiers() != Qt::ControlModifier) return false;
    const std::optional<WrittenNumber> number = numberUnder(press.pos());
    if (!number) return false;
    QToolTip::hideText();
    m_grabbedAt = press.pos().x();
    hold(*number);
    return true;
}

void NumberDrag::drag(const QMouseEvent& move) {
    if (m_hold && m_hold->written != m_document.text()) m_hold.reset(); // by Ctrl+Z, say
    if (m_hold) write((move.pos().x() - *m_grabbedAt) / pixelsToANotch * m_hold->number.stride());
}

bool NumberDrag::explain(const QHelpEvent& hover) {
    if (!numberUnder(hover.pos())) return false;
    const auto keys = [](const QAction* action) {
        return action->shortcut().toString(QKeySequence::NativeText);
    };
    QToolTip::showText(
        hover.globalPos(),
        plainToolTip(tr("Hold Ctrl and drag sideways to change this number, or "
                        "press %1 or %2 on it.")
                         .arg(keys(m_actions.raiseNumber), keys(m_actions.lowerNumber))),
        m_editor.viewport());
    return true;
}

/// Nudges of one number in a row are one undo step, as a drag is.
void NumberDrag::nudge(int steps) {
    const std::optional<WrittenNumber> number = askForNumberAtCaret();
    if (!number || m_grabbedAt) return;
    const bool goesOn = m_hold && m_hold->written == m_document.text() &&
                        number->span.offset - m_hold->number.span.offset <= 1;
    if (!goesOn) hold(*number);
    // At the end of its type a number stands still, and turning back must not lag.
    const WrittenNumber& held = m_hold->number;
    if (held.spelled(m_hold->steps + steps) != held.spelled(m_hold->steps))
        write(m_hold->steps + steps);
    m_editor.reveal(m_editor.caretLine());
}

void NumberDrag::hold(const WrittenNumber& number) {
    m_hold = Hold{m_document.text(), number, m_document.newGesture()};
    m_editor.placeCaret(m_editor.positionOf(number.span.offset + number.span.length));
    m_build.prepareToDrag(number.span);
}

void NumberDrag::write(std::int64_t steps) {
    std::string text = withSteps(m_hold->text, m_hold->number, steps);
    if (text == m_hold->written || qint64(text.size()) > Files::textLimit) return;
    m_hold->steps = steps;
    m_hold->written = std::move(text);
    m_build.drag(m_hold->written, m_hold->gesture);
    const auto [offset, length] = m_hold->number.span;
    m_editor.placeCaret(
        m_editor.positionOf(offset + length + m_hold->written.size() - m_hold->text.size()));
}

void NumberDrag::makeConstant() {
    const std::optional<WrittenNumber> number = askForNumberAtCaret();
    if (!number) return;
    const std::string source = m_document.text();
    switch (obstacleToNaming(source, *number)) {
    case NamingObstacle::HasSlider:
        return m_editor.sayAtCaret(tr("This number already has a name and a slider."));
    case NamingObstacle::NoSlider:
        return m_editor.sayAtCaret(
            tr("Sliders are for numbers of type int, float or double, outside any #define."));
    case NamingObstacle::None: break;
    }
    auto* dialog = new ConstantNameDialog(source, suggestedName(source, *number), &m_editor);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, source, written = *number] {
        const std::string name = dialog->name();
        const std::string text = withNamedConstant(source, written, name);
        if (source != m_document.text() || qint64(text.size()) > Files::textLimit) return;
        m_document.setText(text);
        const auto [offset, length] = written.span;
        m_editor.placeCaret(m_editor.positionOf(offset + length + text.size() - source.size()));
        m_build.buildNow();
        emit constantMade(name);
    });
    dialog->open();
}

} // namespace palanca
