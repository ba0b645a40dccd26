#pragma once

#include "engine/render/GlRenderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QThread>
#include <QThreadPool>

#include <functional>

class QOpenGLFramebufferObject;

namespace palanca {

/// The one OpenGL context that every viewport draws with. Loading a driver and building shaders
/// take longer than opening the window, so they happen on another thread where the platform allows
/// it.
class GlDevice : public QObject {
    Q_OBJECT

public:
    /// It ends with the QGuiApplication.
    static GlDevice& instance();
    /// No depth, stencil or multisampling: nothing uses them, and they slow software OpenGL down.
    static QSurfaceFormat format();

    /// Sets it going, the first time.
    void open();
    /// False until opened(), and for good where OpenGL is missing or has no shaders. There, showing
    /// an OpenGL window would crash Qt.
    bool works() const { return m_stage == Stage::Open && m_renderer && m_renderer->isValid(); }
    /// Opens it, and returns works() once that is known.
    bool waitUntilOpen();

    /// One thread, for the frames of windows. The first call gives it the context for good.
    QThreadPool& drawingThread();
    /// Waits until that thread has let go of the last window that it drew in.
    void leaveWindow();

    /// These need works(), and the thread that has the context. With no window the target is
    /// whatever framebuffer is bound next.
    bool makeCurrent(QWindow* window = nullptr);
    void swapBuffers(QWindow& window);
    /// The driver's, once the context is current.
    /// Off the screen, on the thread that has the context. Null if the driver cannot.
    QImage renderImage(const DrawList& list, QSize devicePixels, PictureStore& pictures,
                       const std::stop_token& stop = {});
    QString rendererName() const;
    GlRenderer& renderer() { return *m_renderer; }

signals:
    void opened();

private:
    enum class Stage { Closed, Opening, Open };

    GlDevice();
    ~GlDevice() override;
    void makeContext();
    void finishOpening();
    void waitForDrawingThreadTo(const std::function<void()>& work);

    Stage m_stage = Stage::Closed; ///< while opening, the members below belong to the opener
    std::unique_ptr<QThread> m_opener;
    std::unique_ptr<QThreadPool> m_drawingThread;
    std::unique_ptr<QOffscreenSurface> m_offscreen;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<GlRenderer> m_renderer;
    std::unique_ptr<QOpenGLFramebufferObject> m_target;
};

} // namespace palanca
