#include "game/Surface.h"

#include "render/GlRenderer.h"
#include "render/Letterbox.h"
#include "render/OpenGlProbe.h"
#include "render/Painter.h"

#include <QCoreApplication>
#include <QOpenGLWindow>
#include <QPainter>

namespace palanca {

/// A window of its own rather than a QOpenGLWidget, which on software OpenGL would copy the whole
/// main window through a texture for every frame.
class Surface::GlWindow : public QOpenGLWindow {
public:
    explicit GlWindow(Surface& surface) : m_surface(surface) {
        setFormat(viewportFormat());
        setFlags(flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    }

    ~GlWindow() override {
        if (!m_renderer) return;
        makeCurrent();
        m_renderer.reset();
    }

protected:
    void paintGL() override {
        if (!m_renderer) m_renderer = std::make_unique<GlRenderer>(m_surface.m_pictures);
        m_renderer->render(m_surface.m_list, size() * devicePixelRatio());
        if (!m_renderer->isValid())
            QMetaObject::invokeMethod(&m_surface, &Surface::dropOpenGl, Qt::QueuedConnection);
    }

private:
    Surface& m_surface;
    std::unique_ptr<GlRenderer> m_renderer;
};

Surface::Surface(PictureStore& pictures, QWidget* parent) : QWidget(parent), m_pictures(pictures) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_OpaquePaintEvent);
    static const bool hasOpenGl = openGlWorks();
    if (!hasOpenGl) return;
    m_window = new GlWindow(*this);
    m_container = QWidget::createWindowContainer(m_window, this);
    m_container->setFocusPolicy(Qt::NoFocus);
}

Surface::~Surface() { delete m_container; }

void Surface::present(DrawList list) {
    m_list = std::move(list);
    if (!m_window) return update();
    m_window->update();
    // Left to itself Qt would wait 5 ms, a third of a frame, and let the widgets repaint first.
    if (m_window->isExposed())
        QCoreApplication::postEvent(m_window, new QEvent(QEvent::UpdateRequest),
                                    Qt::HighEventPriority);
}

void Surface::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (!m_window) paintDrawList(painter, m_list, letterbox(m_list.screen, size()), m_pictures);
}

void Surface::resizeEvent(QResizeEvent* /*event*/) {
    if (m_container) m_container->resize(size());
}

void Surface::dropOpenGl() {
    m_window = nullptr;
    delete std::exchange(m_container, nullptr);
    update();
}

} // namespace palanca
