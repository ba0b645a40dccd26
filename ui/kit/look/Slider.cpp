#include "kit/look/Slider.h"

#include "kit/look/Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace palanca {
namespace {

int sliderInset() { return zoomed(10); }

} // namespace

Slider::Slider(QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumWidth(60);
}

void Slider::setHome(std::optional<int> position) {
    if (std::exchange(m_home, position) != position) update();
}

void Slider::setPast(std::optional<int> position) {
    if (std::exchange(m_past, position) != position) update();
}

QSize Slider::sizeHint() const { return {zoomed(100), zoomed(22)}; }

double Slider::xOf(int position) const {
    const double fraction = double(position - minimum()) / std::max(1, maximum() - minimum());
    return sliderInset() + fraction * (width() - 2 * sliderInset());
}

int Slider::positionAt(double x) const {
    const double fraction =
        std::clamp((x - sliderInset()) / (width() - 2 * sliderInset()), 0.0, 1.0);
    return minimum() + qRound(fraction * (maximum() - minimum()));
}

void Slider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::present();
    const QColor ink =
        isSliderDown() || (m_home && *m_home != value()) ? theme.accent : theme.muted;
    const double y = height() / 2.0;
    const QPointF handle(xOf(value()), y);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    painter.setPen(QPen(theme.border, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(xOf(minimum()), y), QPointF(xOf(maximum()), y));
    painter.setPen(QPen(ink, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(xOf(minimum()), y), handle);
    if (m_home) {
        painter.setPen(QPen(theme.muted, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(xOf(*m_home), y - 5), QPointF(xOf(*m_home), y + 5));
    }
    painter.setPen(QPen(hasFocus() ? theme.accent : ink, 2));
    painter.setBrush(hasFocus() || isSliderDown() ? theme.accent : theme.pane);
    painter.drawEllipse(handle, zoomed(7), zoomed(7));
    if (!m_past) return;
    const QPointF tip(xOf(*m_past), y + 3);
    const double side = zoomed(5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    painter.drawPolygon(
        QPolygonF({tip, tip + QPointF(side, 1.5 * side), tip + QPointF(-side, 1.5 * side)}));
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const double fromHandle = event->position().x() - xOf(value());
    const bool onHandle = std::abs(fromHandle) <= sliderInset();
    m_grabOffset = onHandle ? fromHandle : 0;
    setSliderDown(true);
    if (!onHandle) mouseMoveEvent(event);
    update();
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) setSliderPosition(positionAt(event->position().x() - m_grabOffset));
}

void Slider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) setSliderDown(false);
    update();
}

void Slider::wheelEvent(QWheelEvent* event) { event->ignore(); }

} // namespace palanca
