#include "kit/viewport/GlWindow.h"

#include "engine/render/GlDevice.h"

#include <QGuiApplication>
#include <QPlatformSurfaceEvent>

#include <utility>

namespace palanca {

GlWindow::GlWindow(PictureStore& pictures) : m_pictures(pictures) {
    setSurfaceType(OpenGLSurface);
    setFormat(GlDevice::format());
    setFlags(flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    // Qt 6.4 ignores the first flag under Wayland. There a mask says only where the window
    // takes input, and an empty one means all of it. Under X11 it would hide the picture.
    if (QGuiApplication::platformName().startsWith("wayland")) setMask(QRect(-2, -2, 1, 1));

    // Hiding costs a Wayland window its surface. This signal comes before that, and the event
    // after.
    connect(this, &QWindow::visibleChanged, &m_job, [this](bool visible) {
        if (!visible) stopDrawing();
    });
    connect(&m_job, &DrawingJob::finished, this, [this] {
        if (m_hasFailed) return emit failed();
        drawIfDue();
        emit drawn();
    });
}

GlWindow::~GlWindow() { stopDrawing(); }

void GlWindow::present(std::shared_ptr<const DrawList> list) {
    m_list = std::move(list);
    drawSoon();
}

bool GlWindow::event(QEvent* event) {
    if (event->type() == QEvent::Expose || event->type() == QEvent::Resize) drawSoon();
    if (event->type() == QEvent::UpdateRequest) drawIfDue();
    if (event->type() == QEvent::PlatformSurface &&
        static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
            QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed)
        stopDrawing();
    return QWindow::event(event);
}

/// requestUpdate() would wait 5 ms, a third of a frame, and let the widgets repaint first.
void GlWindow::drawSoon() {
    if (!std::exchange(m_isDue, true))
        QCoreApplication::postEvent(this, new QEvent(QEvent::UpdateRequest), Qt::HighEventPriority);
}

void GlWindow::drawIfDue() {
    if (m_job.isBusy() || !std::exchange(m_isDue, false) || !isVisible() || !isExposed()) return;
    GlDevice& device = GlDevice::instance();
    m_holdsContext = true;
    m_job.start(device.drawingThread(),
                [this, &device, list = m_list,
                 pixels = size() * devicePixelRatio()](const std::stop_token& stop) {
                    m_hasFailed = !device.makeCurrent(this);
                    if (m_hasFailed) return;
                    device.renderer().render(*list, pixels, m_pictures, stop);
                    if (!stop.stop_requested()) device.swapBuffers(*this);
                });
}

void GlWindow::stopDrawing() {
    m_job.stop();
    m_isDue = false;
    if (std::exchange(m_holdsContext, false)) GlDevice::instance().leaveWindow();
}

} // namespace palanca
