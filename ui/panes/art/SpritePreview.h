#pragma once

#include <QImage>
#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace palanca {

/// A sprite at a small size with no lines or letters on it. One with several frames plays them.
class SpritePreview : public QWidget {
    Q_OBJECT

public:
    explicit SpritePreview(QWidget* parent);

    /// With none, it is hidden.
    void setFrames(std::vector<QImage> frames);
    QImage frameInView() const { return m_frames.empty() ? QImage() : m_frames.at(m_frame); }

private:
    void showFrame();
    void showState();

    std::vector<QImage> m_frames;
    std::size_t m_frame = 0;
    bool m_isPaused = false;
    QLabel* m_picture;
    QLabel* m_caption;
    QToolButton* m_pause;
    QTimer m_timer;
};

} // namespace palanca
