#include "panes/playtest/Plot.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

namespace palanca {
namespace {

constexpr int marksInAPage = 10;

int widestLabel(const Graph::Scale& scale, const QFontMetrics& metrics) {
    const auto widthOf = [&](double value) {
        return metrics.horizontalAdvance(QLocale().toString(value, 'f', scale.decimals) +
                                         scale.unit);
    };
    return std::max(widthOf(scale.min), widthOf(scale.max));
}

/// Labels that would be closer than `labelRoom` along an axis of that length are thinned out.
void showScale(QValueAxis& axis, const Graph::Scale& scale, double length, double labelRoom) {
    // A little beyond the ends, so that a line along an edge is not cut in half.
    const double margin = (scale.max - scale.min) / 50;
    const double stride = std::ceil(labelRoom * scale.steps / std::max(1.0, length));
    axis.setTickType(QValueAxis::TicksFixed); // or the old interval would divide the new range
    axis.setRange(scale.min - margin, scale.max + margin);
    axis.setTickAnchor(scale.min);
    axis.setTickInterval(stride * (scale.max - scale.min) / scale.steps);
    axis.setTickType(QValueAxis::TicksDynamic);
    axis.setLabelFormat("%." + QString::number(scale.decimals) + 'f' + scale.unit);
}

void showPoints(QXYSeries& series, const QList<QPointF>& points) {
    if (series.points() != points) series.replace(points);
}

void styleDots(QScatterSeries& series, int size, const QPen& rim, const QColor& fill) {
    series.setMarkerSize(zoomed(size));
    series.setPen(rim);
    series.setBrush(fill);
}

} // namespace

template <class Series> Series* Plot::addSeries() {
    auto* series = new Series(this);
    m_view->chart()->addSeries(series);
    series->attachAxis(m_across);
    series->attachAxis(m_up);
    return series;
}

Plot::Plot(QWidget* parent)
    : QWidget(parent), m_caption(new ElidedLabel("muted", this)), m_view(new QChartView(this)),
      m_across(new QValueAxis(this)), m_up(new QValueAxis(this)) {
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    m_caption->setObjectName("caption");
    withRole(m_view, "plain")->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption);
    layout->addWidget(m_view, 1);

    QChart* chart = m_view->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setLocalizeNumbers(true);
    chart->addAxis(m_across, Qt::AlignBottom);
    chart->addAxis(m_up, Qt::AlignLeft);
    m_guide = addSeries<QLineSeries>();
    m_originalLine = addSeries<QLineSeries>();
    m_originalDots = addSeries<QScatterSeries>();
    m_line = addSeries<QLineSeries>();
    m_dots = addSeries<QScatterSeries>();
    m_faults = addSeries<QScatterSeries>();
    m_pointer = addSeries<QScatterSeries>();
    m_faults->setMarkerShape(QScatterSeries::MarkerShapeTriangle);
    followTheme(this, [this] { restyle(); });
}

void Plot::restyle() {
    const Theme& theme = Theme::present();
    m_view->setMinimumSize(zoomed(110), zoomed(80));
    for (QValueAxis* axis : {m_across, m_up}) {
        axis->setLabelsFont(readingFont(11));
        axis->setLabelsColor(theme.muted);
        axis->setTruncateLabels(false);
        axis->setGridLineColor(theme.border);
        axis->setLineVisible(false);
    }
    m_guide->setPen(QPen(theme.text, 1.5, Qt::DotLine));
    m_originalLine->setPen(QPen(theme.muted, 1.5, Qt::DashLine));
    m_line->setPen(QPen(theme.accent, 2));
    styleDots(*m_originalDots, 6, QPen(theme.muted), Qt::transparent);
    styleDots(*m_dots, 6, QPen(theme.accent), theme.accent);
    styleDots(*m_faults, 12, QPen(theme.error), theme.error);
    styleDots(*m_pointer, 13, QPen(theme.text, 2), Qt::transparent);
    fitAxes();
}

/// By hand, because the chart's own layout measures the labels that it had before.
void Plot::fitAxes() {
    const QFontMetrics metrics(m_up->labelsFont());
    const int across = widestLabel(m_graph.x, metrics);
    const int gap = zoomed(12);
    const QRect area = m_view->rect().marginsRemoved({widestLabel(m_graph.y, metrics) + gap,
                                                      metrics.height() / 2 + 2, across / 2 + 2,
                                                      metrics.height() + gap - 2});
    m_view->chart()->setLocale(QLocale());
    m_view->chart()->setPlotArea(area);
    showScale(*m_across, m_graph.x, area.width(), across + gap);
    showScale(*m_up, m_graph.y, area.height(), metrics.height() + gap / 2.0);
}

void Plot::resizeEvent(QResizeEvent* /*event*/) { fitAxes(); }

void Plot::setGraph(Graph graph) {
    const Graph old = std::exchange(m_graph, std::move(graph));
    if (old.x != m_graph.x || old.y != m_graph.y || m_view->chart()->locale() != QLocale())
        fitAxes();
    m_up->setReverse(m_graph.isMap);
    showPoints(*m_guide, m_graph.guide);
    showPoints(*m_originalLine, m_graph.originalLine);
    showPoints(*m_originalDots, m_graph.originalDots);
    showPoints(*m_line, m_graph.line);
    showPoints(*m_dots, m_graph.dots);
    showPoints(*m_faults, m_graph.faults);
    m_view->chart()->setVisible(!m_graph.marks.empty() || !m_graph.originalLine.isEmpty() ||
                                !m_graph.originalDots.isEmpty());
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
    return m_view->chart()->mapToPosition(point, m_line) + m_view->pos();
}

int Plot::markNearest(QPointF position) const {
    if (m_graph.marks.empty() || position.y() < m_view->y()) return -1;
    const auto nearest = std::ranges::min_element(m_graph.marks, {}, [&](const Graph::Mark& mark) {
        const QPointF away = positionOf(mark.at) - position;
        return std::hypot(away.x(), m_graph.isMap ? away.y() : 0);
    });
    return int(nearest - m_graph.marks.begin());
}

/// At none, for -1.
void Plot::pointAt(int mark) {
    m_pointed = std::min(mark, int(m_graph.marks.size()) - 1);
    const Graph::Mark* pointed = m_pointed < 0 ? nullptr : &m_graph.marks[std::size_t(m_pointed)];
    showPoints(*m_pointer, pointed ? QList{pointed->at} : QList<QPointF>());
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
