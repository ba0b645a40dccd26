#pragma once

#include <QImage>

struct GifFileType;

namespace palanca {

/// Makes an animated GIF that plays in a loop. Each frame holds only the pixels that changed, with
/// a palette of their own: the file stays small, and what stands still does not flicker.
class GifEncoder {
public:
    GifEncoder(QSize size, int hundredthsPerFrame);
    ~GifEncoder();
    Q_DISABLE_COPY_MOVE(GifEncoder)

    /// Of the size given, in Format_RGB32.
    void add(const QImage& frame);
    /// The file's bytes, or none if memory ran out on the way.
    QByteArray finish();

private:
    void expect(int status);

    int m_delay;
    QImage m_previous;
    QByteArray m_bytes;
    GifFileType* m_file;
    bool m_failed = false;
};

} // namespace palanca
