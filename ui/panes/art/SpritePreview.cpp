#include "panes/art/SpritePreview.h"

#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "panes/art/Swatches.h"

#include <QBoxLayout>
#include <QPainter>

namespace palanca {
namespace {

constexpr int previewSide = 104;
constexpr std::chrono::milliseconds previewFrameTime{200};

} // namespace

SpritePreview::SpritePreview(QWidget* parent)
    : QWidget(parent), m_picture(plainLabel("muted", this)), m_caption(plainLabel("muted", this)),
      m_pause(toolButton(this)) {
    m_pause->setObjectName("pause preview");
    auto* controls = new QHBoxLayout;
    controls->addWidget(m_pause);
    controls->addWidget(m_caption, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addStretch();
    layout->addWidget(m_picture);
    layout->addLayout(controls);
    layout->addStretch();

    m_timer.setInterval(previewFrameTime);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_frame = (m_frame + 1) % m_frames.size();
        showFrame();
    });
    connect(m_pause, &QToolButton::clicked, this, [this] {
        m_isPaused = !m_isPaused;
        showState();
    });
    followLanguageAndTheme(this, [this] { showState(); });
}

void SpritePreview::setFrames(std::vector<QImage> frames) {
    m_frames = std::move(frames);
    if (m_frame >= m_frames.size()) m_frame = 0;
    setHidden(m_frames.empty());
    showState();
}

void SpritePreview::showState() {
    const bool isAnimated = m_frames.size() > 1;
    m_pause->setVisible(isAnimated);
    m_caption->setVisible(isAnimated);
    m_pause->setIcon(themedIcon(m_isPaused ? "play" : "pause", QPalette::Text));
    m_pause->setAccessibleName(m_isPaused ? tr("Play the animation") : tr("Pause the animation"));
    m_pause->setToolTip(plainToolTip(m_pause->accessibleName()));
    m_picture->setAccessibleName(tr("Preview"));
    if (!isAnimated || m_isPaused)
        m_timer.stop();
    else if (!m_timer.isActive())
        m_timer.start();
    showFrame();
}

/// Frames count from 0, as in the code.
void SpritePreview::showFrame() {
    if (m_frames.empty()) return;
    m_caption->setText(tr("Frame %1").arg(m_frame));
    const int side = zoomed(previewSide);
    QPixmap picture(QSize(side, side) * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&picture);
    paintBackdrop(painter, {0, 0, side, side}, side / 8);
    paintFitted(painter, QRect(0, 0, side, side).adjusted(4, 4, -4, -4), frameInView());
    painter.end();
    m_picture->setPixmap(picture);
    m_picture->setFixedSize(side, side);
}

} // namespace palanca
