#include "render/OpenGlProbe.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace palanca {

bool openGlWorks() {
    // With an X server in reach this platform makes a context, and then crashes in a window.
    if (QGuiApplication::platformName() == u"offscreen") return false;

    QOpenGLContext context;
    context.setFormat(viewportFormat());
    if (!context.create()) return false;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!surface.isValid() || !context.makeCurrent(&surface)) return false;
    const bool hasShaders = context.functions()->hasOpenGLFeature(QOpenGLFunctions::Shaders);
    context.doneCurrent();
    return hasShaders;
}

QSurfaceFormat viewportFormat() {
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    format.setSamples(0);
    return format;
}

} // namespace palanca
