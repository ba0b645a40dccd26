#pragma once

#include "runtime/wire/DrawList.h"

#include <QSize>

#include <memory>
#include <stop_token>

class QOpenGLFunctions;

namespace palanca {

class PictureStore;

/// Draws lists as paintDrawList() does, in batches, with OpenGL 2.1 or OpenGL ES 2.
/// Make it, use it and destroy it with the same context current.
class GlRenderer {
public:
    explicit GlRenderer(QOpenGLFunctions& gl);
    ~GlRenderer();

    /// Draws with every shader once, since a driver finishes building one only then. It uses no
    /// font, so the renderer may move to another thread afterwards.
    void warmUp();
    /// False if a shader failed to build.
    bool isValid() const;
    /// Clears the current framebuffer to black, and draws the list letterboxed in it. `stop` leaves
    /// it unfinished.
    void render(const DrawList& list, QSize devicePixels, PictureStore& pictures,
                const std::stop_token& stop = {});

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace palanca
