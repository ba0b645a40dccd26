#include "panes/game/Timeline.h"

#include "kit/access/SpokenValue.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "system/Languages.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace palanca {
namespace {

constexpr std::size_t mostMomentsInATip = 5;

double momentReach() { return zoomed(5); }

/// Each kind has a shape of its own, in a box from -4 to 4.
void paintMoment(QPainter& painter, Moment::Kind kind) {
    const Theme& theme = Theme::present();
    painter.setPen(Qt::NoPen);
    switch (kind) {
    case Moment::Kind::Marked:
        painter.setBrush(theme.muted);
        return painter.drawEllipse(QPointF(0, 1), 2.3, 2.3);
    case Moment::Kind::Tuned:
        painter.setBrush(theme.accent);
        return painter.drawPolygon(QPolygonF({{-4, -3}, {4, -3}, {0, 4}}));
    case Moment::Kind::Ending:
        painter.setBrush(theme.text);
        painter.drawRect(QRectF(-0.75, -4, 1.5, 9));
        return painter.drawPolygon(QPolygonF({{0, -4.5}, {7, -1.75}, {0, 1}}));
    case Moment::Kind::Crash:
        painter.setPen(QPen(theme.error, 2, Qt::SolidLine, Qt::RoundCap));
        return painter.drawLines(QList<QLineF>{{-3, -3, 3, 3}, {-3, 3, 3, -3}});
    }
}

} // namespace

Timeline::Timeline(Session& session, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), m_session(session), m_moments(session) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumWidth(40);
    setPageStep(ticksPerSecond);
    // The keyboard and screen readers count in ticks. The pointer goes by the scale.
    connect(this, &QSlider::valueChanged, this,
            [this](int count) { m_session.seek(scale().placeAfter(count)); });
    connect(&m_moments, &Moments::changed, this, qOverload<>(&QWidget::update));
    followLanguage(this, [this] {
        setAccessibleName(tr("Timeline"));
        setAccessibleDescription(
            tr("Arrow keys move one tick, and Page Up and Page Down a second."));
    });
}

void Timeline::showSession() {
    const QSignalBlocker silence(this);
    const std::vector<Run>& runs = m_session.runs();
    setRange(0, scale().countOf({runs.size() - 1, runs.back().end()}));
    setValue(scale().countOf(m_session.destination()));
    // Not while it plays with the keyboard here, or a screen reader would never stop talking.
    if (!m_session.isPlaying() || !hasFocus())
        setSpokenValue(*this,
                       {double(value()) / ticksPerSecond, 0, double(maximum()) / ticksPerSecond,
                        displayTime(m_session.destination().tick, presentLanguage())});
    update();
}

void Timeline::setLineTicks(std::vector<trace::TickRange> ticks) {
    if (ticks == m_lineTicks) return;
    m_lineTicks = std::move(ticks);
    update();
}

QSize Timeline::sizeHint() const { return {zoomed(200), zoomed(30)}; }

QRectF Timeline::track() const {
    return {double(zoomed(9)), double(height() - zoomed(10)),
            std::max(1.0, width() - 2.0 * zoomed(9)), 0};
}

TimeScale Timeline::scale() const {
    return {m_session.runs(), m_moments.inPlay(), std::min(0.2, zoomed(12) / track().width())};
}

QPointF Timeline::pointOf(Session::Place place) const {
    return {track().left() + scale().fractionOf(place) * track().width(),
            track().top() - zoomed(13)};
}

Session::Place Timeline::placeAt(double x) const {
    return scale().placeAt((x - track().left()) / track().width());
}

std::vector<Moment> Timeline::momentsNear(double x) const {
    const auto distance = [this, x](const Moment& moment) {
        return std::abs(pointOf(moment.place).x() - x);
    };
    std::vector<Moment> found;
    std::ranges::copy_if(m_moments.all(), std::back_inserter(found),
                         [&](const Moment& moment) { return distance(moment) <= momentReach(); });
    std::ranges::stable_sort(found, {}, distance);
    return found;
}

QString Timeline::toolTipAt(double x) const {
    const Language language = presentLanguage();
    std::vector<Moment> moments = momentsNear(x);
    moments.resize(std::min(moments.size(), mostMomentsInATip));
    std::ranges::stable_sort(moments, {}, [](const Moment& moment) { return moment.place.tick; });
    QStringList lines;
    for (const Moment& moment : moments)
        lines << displayTime(moment.place.tick, language) + "  " + moment.describe(language);
    if (!lines.isEmpty()) return lines.join('\n');

    const Session::Place place = placeAt(x);
    const QString time = displayTime(place.tick, language);
    return place.run + 1 < m_session.runs().size()
               ? tr("Drag to go back: %1 in the previous run").arg(time)
               : tr("Drag to go back: %1").arg(time);
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = toolTipAt(help->x()).toHtmlEscaped();
    QToolTip::showText(help->globalPos(), "<p style='white-space: pre'>" + text + "</p>", this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::present();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuns(painter);
    paintLineTicks(painter);
    paintMoments(painter);
    painter.setPen(QPen(theme.accent, 2));
    painter.setBrush(hasFocus() || isSliderDown() ? theme.accent : theme.pane);
    const QPointF handle(pointOf(m_session.destination()).x(), track().top());
    painter.drawEllipse(handle, zoomed(6), zoomed(6));
}

/// Thin where nothing has been played, and in the accent colour up to the tick in view.
void Timeline::paintRuns(QPainter& painter) const {
    const Theme& theme = Theme::present();
    const auto stroke = [&](double from, double to, const QColor& color, double thickness) {
        painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(from, track().top()), QPointF(to, track().top()));
    };
    const std::vector<Run>& runs = m_session.runs();
    const Session::Place inView = m_session.destination();
    stroke(pointOf({runs.size() - 1, 0}).x(), track().right(), theme.border, 2);
    for (std::size_t run = 0; run < runs.size(); run++) {
        const double start = pointOf({run, 0}).x();
        stroke(start, pointOf({run, runs[run].length}).x(), theme.muted, 3);
        if (run == inView.run) stroke(start, pointOf(inView).x(), theme.accent, 4);
    }
}

/// Those that would touch are drawn as one, so a long run costs no more than a short one.
void Timeline::paintLineTicks(QPainter& painter) const {
    const TimeScale line = scale();
    const QRectF area = track();
    const std::size_t run = m_session.place().run;
    const auto xOf = [&](Tick tick) {
        return std::round(area.left() + line.fractionOf({run, tick}) * area.width());
    };
    std::vector<QRectF> marks;
    for (const trace::TickRange& ticks : m_lineTicks) {
        const double left = xOf(ticks.first) - 1;
        if (marks.empty() || left > marks.back().right())
            marks.emplace_back(left, area.top() - zoomed(6), 0, zoomed(12));
        marks.back().setRight(xOf(ticks.last) + 1);
    }
    for (const QRectF& mark : marks) painter.fillRect(mark, Theme::present().type);
}

/// Of those that would cover each other, only the one that matters most.
void Timeline::paintMoments(QPainter& painter) const {
    const TimeScale line = scale();
    const QRectF area = track();
    std::vector<std::pair<Moment::Kind, double>> shown;
    for (const Moment& moment : m_moments.all()) {
        const double x = area.left() + line.fractionOf(moment.place) * area.width();
        if (shown.empty() || x - shown.back().second >= momentReach())
            shown.emplace_back(moment.kind, x);
        else if (moment.kind > shown.back().first)
            shown.back() = {moment.kind, x};
    }
    for (const auto& [kind, x] : shown) {
        painter.save();
        painter.translate(x, pointOf({}).y());
        painter.scale(zoomed(100) / 100.0, zoomed(100) / 100.0);
        paintMoment(painter, kind);
        painter.restore();
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const QPointF point = event->position();
    const std::vector<Moment> moments = momentsNear(point.x());
    const bool onAMoment = !moments.empty() && point.y() < track().top() - zoomed(6);
    m_snappedAt = onAMoment ? std::optional(point.x()) : std::nullopt;
    setSliderDown(true);
    m_session.seek(onAMoment ? moments.front().place : placeAt(point.x()));
    showSession();
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (!isSliderDown() || (m_snappedAt && std::abs(x - *m_snappedAt) <= momentReach())) return;
    m_snappedAt.reset();
    m_session.seek(placeAt(x));
    showSession();
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) setSliderDown(false);
    update();
}

void Timeline::wheelEvent(QWheelEvent* event) { event->ignore(); }

} // namespace palanca
