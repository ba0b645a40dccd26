#include "kit/viewport/Surface.h"

#include "engine/render/GlDevice.h"
#include "engine/render/Letterbox.h"
#include "engine/render/Painter.h"

#include <QGuiApplication>
#include <QPainter>
#include <QWindow>

namespace palanca {

/// A window of its own rather than a QOpenGLWidget, which on software OpenGL would copy the whole
/// main window through a texture for every frame. Nor is it a QOpenGLWindow, which makes a context
/// for itself, and answers every request for an update with a drawing.
class Surface::GlWindow : public QWindow {
public:
    explicit GlWindow(Surface& surface) : m_surface(surface) {
        setSurfaceType(OpenGLSurface);
        setFormat(GlDevice::format());
        setFlags(flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
        // Qt 6.4 ignores the first flag under Wayland. There a mask says only where the window
        // takes input, and an empty one means all of it. Under X11 it would hide the picture.
        if (QGuiApplication::platformName().startsWith("wayland")) setMask(QRect(-2, -2, 1, 1));
    }

    /// requestUpdate() would wait 5 ms, a third of a frame, and let the widgets repaint first.
    void drawSoon() {
        if (!std::exchange(m_isDue, true))
            QCoreApplication::postEvent(this, new QEvent(QEvent::UpdateRequest),
                                        Qt::HighEventPriority);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Expose || (event->type() == QEvent::UpdateRequest && m_isDue))
            draw();
        if (event->type() == QEvent::Resize) drawSoon();
        return QWindow::event(event);
    }

private:
    void draw() {
        m_isDue = false;
        if (!isExposed()) return;
        GlDevice& device = GlDevice::instance();
        if (!device.works() || !device.makeCurrent(this)) {
            QMetaObject::invokeMethod(&m_surface, &Surface::dropOpenGl, Qt::QueuedConnection);
            return;
        }
        device.renderer().render(m_surface.m_list, size() * devicePixelRatio(),
                                 m_surface.m_pictures);
        device.swapBuffers(*this);
        emit m_surface.drawn();
    }

    Surface& m_surface;
    bool m_isDue = false;
};

Surface::Surface(PictureStore& pictures, QWidget* parent) : QWidget(parent), m_pictures(pictures) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&GlDevice::instance(), &GlDevice::opened, this, &Surface::takeUpOpenGl);
    takeUpOpenGl();
}

Surface::~Surface() { delete m_container; }

void Surface::present(DrawList list) {
    m_list = std::move(list);
    m_window ? m_window->drawSoon() : update();
}

/// An OpenGL window that has only just come lets this show until it is drawn.
void Surface::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (m_window && m_window->isExposed()) return;
    paintDrawList(painter, m_list, letterbox(m_list.screen, size()), m_pictures);
    emit drawn();
    // Not sooner: while a driver loads, the rest of the program is slow to start.
    QMetaObject::invokeMethod(&GlDevice::instance(), &GlDevice::open, Qt::QueuedConnection);
}

void Surface::resizeEvent(QResizeEvent* /*event*/) {
    if (m_container) m_container->resize(size());
}

void Surface::takeUpOpenGl() {
    if (!GlDevice::instance().works()) return;
    m_window = new GlWindow(*this);
    m_container = QWidget::createWindowContainer(m_window, this);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_container->resize(size());
    m_container->show();
}

void Surface::dropOpenGl() {
    m_window = nullptr;
    delete std::exchange(m_container, nullptr);
    update();
}

} // namespace palanca
