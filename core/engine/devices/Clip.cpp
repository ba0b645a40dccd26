#include "engine/devices/Clip.h"

#include "engine/devices/SoundFile.h"

#include <cmath>

namespace palanca {

std::optional<Clip> Clip::read(const QString& path) {
    SoundFile file(path);
    std::vector<float> part = file.read();
    if (part.empty()) return std::nullopt;
    Clip clip{path};
    if (file.seconds() <= longestHeld) {
        for (; !part.empty() && !file.isDamaged(); part = file.read())
            clip.samples.insert(clip.samples.end(), part.begin(), part.end());
        if (file.isDamaged()) return std::nullopt;
    }
    clip.isCutShort = file.isCutShort();
    return clip;
}

ClipPlayer::ClipPlayer(std::shared_ptr<const Clip> clip, Playing playing)
    : m_clip(std::move(clip)),
      m_place(std::size_t(playing.fromSecond * samplesPerSecond) % m_clip->samples.size()),
      m_loops(playing.loops) {}

float ClipPlayer::next() {
    if (m_loops && m_place == m_clip->samples.size()) m_place = 0;
    return m_place < m_clip->samples.size() ? m_clip->samples[m_place++] : 0;
}

double ClipPlayer::secondsLeft() const {
    return m_loops ? double(INFINITY) : double(m_clip->samples.size() - m_place) / samplesPerSecond;
}

} // namespace palanca
