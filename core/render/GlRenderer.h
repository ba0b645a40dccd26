#pragma once

#include "wire/DrawList.h"

#include <QSize>

#include <memory>

namespace palanca {

class PictureStore;

/// Draws lists as paintDrawList() does, in batches, with OpenGL 2.1 or OpenGL ES 2.
/// Make it, use it and destroy it with the same context current. It runs fastest on a surface
/// with viewportFormat().
class GlRenderer {
public:
    explicit GlRenderer(PictureStore& pictures);
    ~GlRenderer();

    /// False without a context, or once a shader has failed to build.
    bool isValid() const;
    /// Clears the current framebuffer to black, and draws the list letterboxed in it.
    void render(const DrawList& list, QSize devicePixels);

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace palanca
