#include "engine/render/GlDevice.h"

#include <QGuiApplication>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QSemaphore>
#include <QWindow>

namespace palanca {

GlDevice& GlDevice::instance() {
    static GlDevice* device = nullptr;
    if (!device) {
        device = new GlDevice;
        qAddPostRoutine([] { delete std::exchange(device, nullptr); });
    }
    return *device;
}

QSurfaceFormat GlDevice::format() {
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    format.setSamples(0);
    return format;
}

GlDevice::GlDevice() = default;

GlDevice::~GlDevice() {
    if (m_opener) m_opener->wait();
    const auto close = [this] {
        if (m_renderer) makeCurrent(); // for the renderer to free its textures and shaders in
        m_renderer.reset();
        m_target.reset();
        m_context.reset();
    };
    m_drawingThread ? waitForDrawingThreadTo(close) : close();
}

void GlDevice::open() {
    if (m_stage != Stage::Closed) return;
    m_stage = Stage::Opening;
    const QString platform = QGuiApplication::platformName();
    // Elsewhere an offscreen surface may be a hidden window, which only this thread can make.
    if (platform == u"xcb") {
        m_opener.reset(QThread::create(&GlDevice::makeContext, this));
        connect(m_opener.get(), &QThread::finished, this, &GlDevice::finishOpening);
        return m_opener->start();
    }
    // With an X server in reach this platform makes a context, and then crashes in a window.
    if (platform != u"offscreen") makeContext();
    finishOpening();
}

void GlDevice::makeContext() {
    auto context = std::make_unique<QOpenGLContext>();
    context->setFormat(format());
    if (!context->create()) return;
    auto offscreen = std::make_unique<QOffscreenSurface>();
    offscreen->setFormat(context->format());
    offscreen->create();
    if (!offscreen->isValid() || !context->makeCurrent(offscreen.get())) return;
    if (!context->functions()->hasOpenGLFeature(QOpenGLFunctions::Shaders)) return;

    m_renderer = std::make_unique<GlRenderer>(*context->functions());
    m_renderer->warmUp();
    context->doneCurrent();
    context->shareGroup()->moveToThread(thread());
    context->moveToThread(thread());
    offscreen->moveToThread(thread());
    m_context = std::move(context);
    m_offscreen = std::move(offscreen);
}

void GlDevice::finishOpening() {
    if (m_opener) m_opener->wait();
    if (std::exchange(m_stage, Stage::Open) != Stage::Open) emit opened();
}

bool GlDevice::waitUntilOpen() {
    open();
    finishOpening();
    return works();
}

QThreadPool& GlDevice::drawingThread() {
    if (m_drawingThread) return *m_drawingThread;
    m_drawingThread = std::make_unique<QThreadPool>();
    m_drawingThread->setMaxThreadCount(1);
    m_drawingThread->setExpiryTimeout(-1);
    m_context->doneCurrent();
    m_context->moveToThread(nullptr); // from where any thread may take it
    m_drawingThread->start([this] { m_context->moveToThread(QThread::currentThread()); });
    return *m_drawingThread;
}

void GlDevice::leaveWindow() {
    waitForDrawingThreadTo([this] { m_context->doneCurrent(); });
}

/// QThreadPool::waitForDone() would end the thread, and leave the context with none.
void GlDevice::waitForDrawingThreadTo(const std::function<void()>& work) {
    const auto done = std::make_shared<QSemaphore>();
    drawingThread().start([&work, done] {
        work();
        done->release();
    });
    done->acquire();
}

bool GlDevice::makeCurrent(QWindow* window) {
    return m_context->makeCurrent(window ? static_cast<QSurface*>(window) : m_offscreen.get());
}

void GlDevice::swapBuffers(QWindow& window) { m_context->swapBuffers(&window); }

QImage GlDevice::renderImage(const DrawList& list, QSize devicePixels, PictureStore& pictures,
                             const std::stop_token& stop) {
    if (devicePixels.isEmpty() || !makeCurrent() ||
        !QOpenGLFramebufferObject::hasOpenGLFramebufferObjects())
        return {};
    if (!m_target || m_target->size() != devicePixels)
        m_target = std::make_unique<QOpenGLFramebufferObject>(devicePixels);
    if (!m_target->bind()) return {};
    m_renderer->render(list, devicePixels, pictures, stop);
    QImage image = m_target->toImage();
    m_target->release();
    return image;
}

QString GlDevice::rendererName() const {
    return reinterpret_cast<const char*>(m_context->functions()->glGetString(GL_RENDERER));
}

} // namespace palanca
