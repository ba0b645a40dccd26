#pragma once

#include "engine/render/DrawingJob.h"
#include "runtime/wire/DrawList.h"

#include <QImage>

namespace palanca {

class PictureStore;

/// renderImage() on another thread. Of the frames that come while one is being painted, only the
/// latest is kept.
class BackgroundPainter : public QObject {
    Q_OBJECT

public:
    /// The store must outlive this.
    explicit BackgroundPainter(PictureStore& pictures);

    /// From now on the graphics card draws. GlDevice must work.
    void useOpenGl() { m_usesOpenGl = true; }
    void paint(std::shared_ptr<const DrawList> list, QSize devicePixels);
    /// Takes a finished image now, and not at the event loop's next turn.
    void collect();
    /// Abandons every frame, and forgets the image.
    void clear();
    bool isBusy() const { return m_job.isBusy(); }
    /// The last that was finished; null before the first.
    const QImage& image() const { return m_image; }

signals:
    void painted();

private:
    void startNext();

    PictureStore& m_pictures;
    std::shared_ptr<const DrawList> m_next;
    QSize m_nextSize;
    bool m_usesOpenGl = false;
    QImage m_image;
    QImage m_unfinished; ///< the job's, while that is busy
    DrawingJob m_job;
};

} // namespace palanca
