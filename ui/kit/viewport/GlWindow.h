#pragma once

#include "engine/render/DrawingJob.h"
#include "runtime/wire/DrawList.h"

#include <QWindow>

namespace palanca {

class PictureStore;

/// Shows the latest draw list that it was given, drawn on GlDevice's thread.
///
/// A window of its own rather than a QOpenGLWidget, which on software OpenGL would copy the whole
/// main window through a texture for every frame. Nor is it a QOpenGLWindow, which makes a context
/// for itself, and draws on the window's thread.
class GlWindow : public QWindow {
    Q_OBJECT

public:
    /// The store must outlive this.
    explicit GlWindow(PictureStore& pictures);
    ~GlWindow() override;

    void present(std::shared_ptr<const DrawList> list);
    bool isDrawing() const { return m_isDue || m_job.isBusy(); }

signals:
    void drawn();
    /// OpenGL would not draw in this window.
    void failed();

protected:
    bool event(QEvent* event) override;

private:
    void drawSoon();
    void drawIfDue();
    void stopDrawing();

    PictureStore& m_pictures;
    std::shared_ptr<const DrawList> m_list = std::make_shared<DrawList>();
    bool m_isDue = false;
    bool m_holdsContext = false;
    bool m_hasFailed = false; ///< the job's, while that is busy
    DrawingJob m_job;
};

} // namespace palanca
