#include "panes/playtest/Plot.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "panes/playtest/GraphPicture.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace palanca {
namespace {

constexpr int marksInAPage = 10;

} // namespace

Plot::Plot(QWidget* parent)
    : QWidget(parent), m_caption(new ElidedLabel("muted", this)), m_room(new QSpacerItem(0, 0)) {
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    m_caption->setObjectName("caption");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addItem(m_room);
    layout->setStretch(1, 1);
    followTheme(this, [this, layout] {
        m_room->changeSize(zoomed(110), zoomed(80), QSizePolicy::Minimum, QSizePolicy::Minimum);
        layout->invalidate();
        update();
    });
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    if (m_graph.marks.empty() && m_graph.originalLine.isEmpty() && m_graph.originalDots.isEmpty())
        return;
    QPainter painter(this);
    const GraphPicture picture(m_graph, m_room->geometry());
    picture.paint(painter);
    if (m_pointed >= 0) picture.paintPointer(painter, m_graph.marks[std::size_t(m_pointed)].at);
}

void Plot::setGraph(Graph graph) {
    const Graph old = std::exchange(m_graph, std::move(graph));
    setCursor(m_graph.marks.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);

    if (m_pointed < 0) return pointAt(hasFocus() ? 0 : -1);
    const double key = old.marks.at(std::size_t(m_pointed)).key;
    const auto same = std::ranges::find(m_graph.marks, key, &Graph::Mark::key);
    pointAt(same == m_graph.marks.end() ? -1 : int(same - m_graph.marks.begin()));
}

void Plot::setCaption(const QString& caption) {
    m_captionText = caption;
    setAccessibleName(caption);
    setFocusPolicy(caption.isEmpty() ? Qt::NoFocus : Qt::TabFocus); // nothing is plotted yet
    pointAt(m_pointed);
}

QPointF Plot::positionOf(QPointF point) const {
    return GraphPicture(m_graph, m_room->geometry()).positionOf(point);
}

int Plot::markNearest(QPointF position) const {
    if (m_graph.marks.empty() || position.y() < m_room->geometry().top()) return -1;
    const GraphPicture picture(m_graph, m_room->geometry());
    const auto nearest = std::ranges::min_element(m_graph.marks, {}, [&](const Graph::Mark& mark) {
        const QPointF away = picture.positionOf(mark.at) - position;
        return std::hypot(away.x(), m_graph.isMap ? away.y() : 0);
    });
    return int(nearest - m_graph.marks.begin());
}

/// At none, for -1.
void Plot::pointAt(int mark) {
    m_pointed = std::min(mark, int(m_graph.marks.size()) - 1);
    const Graph::Mark* pointed = m_pointed < 0 ? nullptr : &m_graph.marks[std::size_t(m_pointed)];
    update();
    m_caption->setText(pointed ? pointed->text : m_captionText);
    setAccessibleDescription(pointed ? pointed->text : QString());
}

void Plot::mouseMoveEvent(QMouseEvent* event) { pointAt(markNearest(event->position())); }

void Plot::mousePressEvent(QMouseEvent* event) {
    pointAt(markNearest(event->position()));
    if (event->button() == Qt::LeftButton && m_pointed >= 0)
        emit chosen(m_graph.marks[std::size_t(m_pointed)].key);
}

void Plot::leaveEvent(QEvent* /*event*/) {
    if (!hasFocus()) pointAt(-1);
}

void Plot::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: return pointAt(std::max(0, m_pointed - 1));
    case Qt::Key_Right: return pointAt(m_pointed + 1);
    case Qt::Key_PageUp: return pointAt(std::max(0, m_pointed - marksInAPage));
    case Qt::Key_PageDown: return pointAt(m_pointed + marksInAPage);
    case Qt::Key_Home: return pointAt(0);
    case Qt::Key_End: return pointAt(int(m_graph.marks.size()));
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_pointed >= 0) emit chosen(m_graph.marks[std::size_t(m_pointed)].key);
        return;
    default: event->ignore();
    }
}

void Plot::focusInEvent(QFocusEvent* /*event*/) { pointAt(std::max(0, m_pointed)); }
void Plot::focusOutEvent(QFocusEvent* /*event*/) { pointAt(-1); }

} // namespace palanca
