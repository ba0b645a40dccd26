// Draws a square as the viewport would, and prints the driver's name if it came out right.
// It is a program apart so that `palanca doctor` outlives a driver that crashes.

#include "render/GlRenderer.h"
#include "render/OpenGlProbe.h"
#include "render/PictureStore.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

#include <iostream>

using namespace palanca;

int main(int argc, char* argv[]) {
    const QGuiApplication application(argc, argv);
    if (!openGlWorks()) return 1;
    QOpenGLContext context;
    context.setFormat(viewportFormat());
    context.create();
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    context.makeCurrent(&surface);

    constexpr QSize size{64, 64};
    QOpenGLFramebufferObject target(size);
    target.bind();
    DrawList list{.screen = {64, 64}};
    list.shapes.push_back({.fill = {.from = {0, 255, 0}}, .box = {16, 16, 32, 32}});
    PictureStore pictures;
    GlRenderer(pictures).render(list, size);
    const QImage picture = target.toImage();
    if (picture.pixelColor(32, 32) != Qt::green || picture.pixelColor(4, 4) != Qt::black) return 1;
    std::cout << context.functions()->glGetString(GL_RENDERER) << '\n';
}
