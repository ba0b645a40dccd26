#include "engine/devices/SoundFile.h"

#include "engine/devices/Signal.h"

#include <QFile>

#include <algorithm>
#include <cmath>
#include <sndfile.h>

namespace palanca {
namespace {

/// Given a name in .mp3, libsndfile hands any bytes to a decoder that grumbles on stderr. But only
/// so does it find an MP3 that comes after padding, as one with a tag often does.
SNDFILE* openSoundIn(QFile& file, SF_INFO& info) {
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) return nullptr;
    const QByteArray start = file.read(4);
    if (start.startsWith("ID3") || start == QByteArray(4, 0))
        return sf_open(QFile::encodeName(file.fileName()).constData(), SFM_READ, &info);
    return file.seek(0) ? sf_open_fd(file.handle(), SFM_READ, &info, SF_FALSE) : nullptr;
}

} // namespace

struct SoundFile::Private {
    /// In one channel, at the file's own rate.
    std::vector<float> readFrames() {
        constexpr sf_count_t framesAtOnce = 4096;
        const auto channels = std::size_t(info.channels);
        std::vector<float> all(framesAtOnce * channels);
        const sf_count_t count = file ? sf_readf_float(file.get(), all.data(), framesAtOnce) : 0;
        std::vector<float> frames(std::size_t(std::max<sf_count_t>(count, 0)));
        for (std::size_t i = 0; i < frames.size() * channels; i++)
            if (!std::isnan(all[i]))
                frames[i / channels] += std::clamp(all[i], -1.0F, 1.0F) / float(channels);
        place += std::ssize(frames);
        return frames;
    }

    QFile bytes;
    SF_INFO info{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file{nullptr, sf_close};
    sf_count_t place = 0;
    float lastFrame = 0;
    double between = 1; ///< how far the next sample lies from lastFrame to the frame after it
};

SoundFile::SoundFile(const QString& path) : m_private(std::make_unique<Private>()) {
    SF_INFO& info = m_private->info;
    m_private->bytes.setFileName(path);
    m_private->file.reset(openSoundIn(m_private->bytes, info));
    // For some suffixes, libsndfile takes any bytes at all as sound with no header.
    const bool isRaw = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_RAW;
    if (isOpen() && !isRaw && info.samplerate >= 1000 && info.samplerate <= 384'000) return;
    m_private->file.reset();
    info = {};
}

SoundFile::~SoundFile() = default;

bool SoundFile::isOpen() const { return m_private->file != nullptr; }

QString SoundFile::suffix() const {
    switch (m_private->info.format & SF_FORMAT_TYPEMASK) {
    case SF_FORMAT_OGG: return "ogg";
    case SF_FORMAT_MPEG: return "mp3";
    case SF_FORMAT_FLAC: return "flac";
    default: return "wav";
    }
}

double SoundFile::seconds() const {
    return isOpen() ? double(m_private->info.frames) / m_private->info.samplerate : 0;
}

void SoundFile::seek(double seconds) {
    if (!isOpen()) return;
    SNDFILE* file = m_private->file.get();
    m_private->place = sf_seek(file, std::llround(seconds * m_private->info.samplerate), SEEK_SET);
    if (m_private->place < 0) m_private->place = sf_seek(file, 0, SEEK_SET);
}

std::vector<float> SoundFile::read() {
    Private& from = *m_private;
    const double step = double(from.info.samplerate) / samplesPerSecond;
    std::vector<float> samples;
    for (const float frame : from.readFrames()) {
        for (; from.between < 1; from.between += step)
            samples.push_back(
                std::clamp(std::lerp(from.lastFrame, frame, float(from.between)), -1.0F, 1.0F));
        from.between -= 1;
        from.lastFrame = frame;
    }
    return samples;
}

/// Many a good MP3 ends in a tag that is no sound.
bool SoundFile::isDamaged() const {
    return !isOpen() || (sf_error(m_private->file.get()) != SF_ERR_NO_ERROR &&
                         m_private->place < m_private->info.frames / 10 * 9);
}

} // namespace palanca
