#include "shell/workbench/ShapePointer.h"

#include "compile/editor/Lines.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QAction>
#include <QKeyEvent>

#include <set>

namespace palanca {
namespace {

constexpr qsizetype mostShapesFramed = 100;
constexpr qsizetype longestQuotedLine = 56;

} // namespace

ShapePointer::ShapePointer(OpenGame& game, Viewport& viewport, CodePane& code, QObject* parent)
    : QObject(parent), m_game(game), m_viewport(viewport), m_code(code),
      m_marker(code.editor().markerDefine(QsciScintilla::Background)) {
    viewport.installEventFilter(this);
    viewport.addLayer([this](Sketch& sketch) { draw(sketch); });
    followTheme(&code, [this] {
        QColor wash = Theme::present().accent;
        wash.setAlpha(70);
        m_code.editor().setMarkerBackgroundColor(wash, m_marker);
    });

    const Session& session = game.session();
    connect(&session, &Session::stateChanged, this, [this, &session] {
        const bool wasPlaying = std::exchange(m_wasPlaying, session.isPlaying());
        m_leftAt.reset();
        if (wasPlaying && !m_viewport.isActiveWindow()) m_leftAt = session.destination().tick;
        pointAt(m_mouse);
    });
    connect(&session, &Session::frameChanged, this, [this] { pointAt(m_mouse); });
}

bool ShapePointer::isActive() const {
    const Session& session = m_game.session();
    return !session.isPlaying() && m_leftAt != session.destination().tick && m_code.isVisible();
}

bool ShapePointer::eventFilter(QObject* watched, QEvent* event) {
    // A widget that goes from under the mouse gets a last Leave, when it is no longer a Viewport.
    if (!qobject_cast<Viewport*>(watched)) return false;
    switch (event->type()) {
    case QEvent::MouseMove: pointAt(static_cast<QMouseEvent*>(event)->position()); return false;
    case QEvent::Leave: pointAt(std::nullopt); return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: return click(static_cast<QMouseEvent*>(event)->position());
    case QEvent::KeyPress: return walk(static_cast<QKeyEvent*>(event)->key());
    default: return false;
    }
}

void ShapePointer::pointAt(std::optional<QPointF> inWidget) {
    m_mouse = inWidget;
    const QAction* button = inWidget ? m_viewport.buttonAt(*inWidget) : nullptr;
    const Shape* shape =
        inWidget && !button && isActive()
            ? m_picker.shapeAt(m_game.session().frame().picture, m_viewport.toGame(*inWidget))
            : nullptr;
    const Qt::CursorShape cursor = button ? Qt::PointingHandCursor : Qt::ArrowCursor;
    if (m_viewport.cursor().shape() != cursor) m_viewport.setCursor(cursor);
    m_viewport.setToolTip(button ? button->toolTip() : QString());
    mark(shape ? shape->line : 0);
}

/// A click that misses every shape does nothing: playing on would discard the rest of the run.
bool ShapePointer::click(QPointF inWidget) {
    if (!isActive() || m_viewport.buttonAt(inWidget)) return false;
    m_viewport.setFocus(Qt::MouseFocusReason);
    pointAt(inWidget);
    if (m_line > 0) m_code.goToLine(m_line);
    return true;
}

bool ShapePointer::walk(int key) {
    if ((key != Qt::Key_PageUp && key != Qt::Key_PageDown) || !isActive()) return false;
    std::set<int> lines;
    for (const Shape& shape : m_game.session().frame().picture.shapes)
        if (shape.line > 0) lines.insert(shape.line);
    if (lines.empty()) return true;
    const bool forwards = key == Qt::Key_PageDown;
    const auto found = forwards ? lines.upper_bound(m_builtLine) : lines.lower_bound(m_builtLine);
    if (forwards)
        mark(found == lines.end() ? *lines.begin() : *found);
    else
        mark(found == lines.begin() ? *lines.rbegin() : *std::prev(found));
    m_code.goToLine(m_line);
    return true;
}

void ShapePointer::mark(int builtLine) {
    if (std::exchange(m_builtLine, builtLine) == builtLine) return;
    m_line = builtLine == 0 ? 0
                            : lineAfterEdits(m_game.build().builtSource(), m_game.document().text(),
                                             builtLine);
    m_code.editor().markerDeleteAll(m_marker);
    if (m_line > 0) m_code.editor().markerAdd(m_line - 1, m_marker);
    m_viewport.refresh();
}

/// Frames all that the line drew, and quotes the line, which may be scrolled out of sight.
void ShapePointer::draw(Sketch& sketch) {
    if (m_line == 0) return;
    const DrawList& picture = m_game.session().frame().picture;
    const QRectF screen(QPointF(), sketch.screen());
    const double rim = 2 * sketch.pixel();
    QList<QRectF> frames;
    QRectF aroundAll;
    for (const Shape& shape : picture.shapes) {
        if (shape.line != m_builtLine) continue;
        const QRectF frame =
            m_picker.boundsOnScreen(picture, shape).adjusted(-rim, -rim, rim, rim) & screen;
        if (frame.isEmpty()) continue;
        frames << frame;
        aroundAll |= frame;
    }
    // A frame for each tile of a map would be a grid that hides the game.
    if (frames.size() > mostShapesFramed) frames = {aroundAll};
    for (const QRectF& frame : std::as_const(frames)) {
        sketch.outline(frame, 2, QColor(16, 17, 22, 170));
        sketch.outline(frame, 1, Qt::white);
    }

    QString code = m_code.editor().text(m_line - 1).simplified();
    if (code.size() > longestQuotedLine) code = code.left(longestQuotedLine - 1) + "…";
    const double y = m_mouse ? m_viewport.toGame(*m_mouse).y() : screen.height();
    const double aside = zoomed(48) * sketch.pixel();
    sketch.badge(tr("Line %1:  %2").arg(QString::number(m_line), code),
                 {screen.center().x(), y < screen.center().y() ? y + aside : y - aside});
}

} // namespace palanca
