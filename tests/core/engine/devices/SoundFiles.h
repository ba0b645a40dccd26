#pragma once

#include "runtime/sound/Signal.h"
#include "support/Abandon.h"

#include <QFile>

#include <cmath>
#include <numbers>
#include <sndfile.h>
#include <vector>

namespace palanca::test {

constexpr int asWav = int(SF_FORMAT_WAV) | SF_FORMAT_PCM_16;
constexpr int asOgg = int(SF_FORMAT_OGG) | SF_FORMAT_VORBIS;
constexpr int asMp3 = int(SF_FORMAT_MPEG) | SF_FORMAT_MPEG_LAYER_III;
constexpr int asFlac = int(SF_FORMAT_FLAC) | SF_FORMAT_PCM_16;

/// The pitch tells the place: 300 Hz in the first second, and 100 Hz more in each of the next.
inline double pitchOfStairs(int second) { return 300 + 100 * (second % 20); }

inline void writeStairs(const QString& path, int format, int seconds, int rate = 16'000) {
    SF_INFO info{.samplerate = rate, .channels = 1, .format = format};
    SNDFILE* file = sf_open(QFile::encodeName(path).constData(), SFM_WRITE, &info);
    if (!file) abandon(sf_strerror(nullptr));
    std::vector<float> samples(static_cast<std::size_t>(rate));
    for (int second = 0; second < seconds; second++) {
        for (int i = 0; float& sample : samples)
            sample = float(std::sin(2 * std::numbers::pi * pitchOfStairs(second) * i++ / rate) / 2);
        sf_write_float(file, samples.data(), rate);
    }
    sf_close(file);
}

inline std::vector<float> samplesOf(Signal& signal, double seconds) {
    std::vector<float> samples(std::size_t(std::lround(seconds * samplesPerSecond)));
    for (float& sample : samples) sample = signal.next();
    return samples;
}

} // namespace palanca::test
