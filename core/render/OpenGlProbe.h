#pragma once

#include <QSurfaceFormat>

namespace palanca {

/// Whether a QOpenGLWindow can be shown and draw with shaders. Where it cannot, Qt crashes
/// instead of saying so. Needs a QGuiApplication.
bool openGlWorks();

/// No depth, stencil or multisampling: GlRenderer uses none, and they slow software OpenGL down.
QSurfaceFormat viewportFormat();

} // namespace palanca
