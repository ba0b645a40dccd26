#include "kit/viewport/Surface.h"

#include "engine/render/GlDevice.h"
#include "engine/render/Letterbox.h"
#include "kit/viewport/GlWindow.h"

#include <QGuiApplication>
#include <QPainter>

#include <utility>

namespace palanca {

Surface::Surface(PictureStore& pictures, QWidget* parent)
    : QWidget(parent), m_pictures(pictures), m_painter(pictures) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_painter, &BackgroundPainter::painted, this, qOverload<>(&QWidget::update));
    connect(&GlDevice::instance(), &GlDevice::opened, this, &Surface::takeUpOpenGl);
    takeUpOpenGl();
}

Surface::~Surface() { delete m_container; }

void Surface::present(DrawList list) {
    m_list = std::make_shared<const DrawList>(std::move(list));
    m_window ? m_window->present(m_list) : paintInBackground();
}

bool Surface::isDrawing() const { return m_window ? m_window->isDrawing() : m_painter.isBusy(); }

void Surface::paintInBackground() {
    if (!m_window && isVisible()) m_painter.paint(m_list, size() * devicePixelRatioF());
}

/// After a resize the last image is stretched until the next one comes. An OpenGL window that has
/// only just come lets it show until that is drawn.
void Surface::paintEvent(QPaintEvent* /*event*/) {
    // The window's first paint is a long one, and the game's first frame is finished during it.
    m_painter.collect();
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    const QImage& image = m_painter.image();
    if (image.isNull()) return;
    if (image.size() == size() * devicePixelRatioF())
        painter.drawImage(rect(), image);
    else
        painter.drawImage(letterbox(m_list->screen, size()), image,
                          letterbox(m_list->screen, image.size()));
    if (std::exchange(m_shownImage, image.cacheKey()) != image.cacheKey()) emit drawn();
    // Not sooner: while a driver loads, the rest of the program is slow to start.
    QMetaObject::invokeMethod(&GlDevice::instance(), &GlDevice::open, Qt::QueuedConnection);
}

void Surface::showEvent(QShowEvent* /*event*/) { paintInBackground(); }

void Surface::resizeEvent(QResizeEvent* /*event*/) {
    if (m_container) m_container->resize(size());
    paintInBackground();
}

void Surface::takeUpOpenGl() {
    if (!GlDevice::instance().works()) return;
    // There a window that lets clicks through is a layered one, which OpenGL may leave black.
    if (QGuiApplication::platformName() == u"windows") return m_painter.useOpenGl();
    m_window = new GlWindow(m_pictures);
    m_window->present(m_list);
    connect(m_window, &GlWindow::drawn, this, [this] {
        m_painter.clear();
        emit drawn();
    });
    connect(m_window, &GlWindow::failed, this, &Surface::dropOpenGl, Qt::QueuedConnection);
    m_container = QWidget::createWindowContainer(m_window, this);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_container->resize(size());
    m_container->show();
}

void Surface::dropOpenGl() {
    m_window = nullptr;
    delete std::exchange(m_container, nullptr);
    paintInBackground();
}

} // namespace palanca
