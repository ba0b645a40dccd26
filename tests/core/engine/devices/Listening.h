#pragma once

#include "runtime/sound/Signal.h"
#include "runtime/wire/SoundCue.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace palanca::test {

inline SoundCue toneOf(float pitch, float seconds, SoundCue::Wave wave = SoundCue::Wave::Sine) {
    return {.wave = wave, .fromPitch = pitch, .toPitch = pitch, .seconds = seconds};
}

inline double secondsOf(std::span<const float> samples) {
    return double(samples.size()) / samplesPerSecond;
}

/// In Hz, from how often the wave rises through zero.
inline double pitchOf(std::span<const float> samples) {
    int rises = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) rises += samples[i - 1] < 0 && samples[i] >= 0;
    return rises / secondsOf(samples);
}

/// The root of the mean square.
inline double loudnessOf(std::span<const float> samples) {
    double sum = 0;
    for (const float sample : samples) sum += sample * sample;
    return std::sqrt(sum / double(samples.size()));
}

inline bool isWithinShare(double value, double expected, double share) {
    return std::abs(value - expected) <= share * expected;
}

/// Half a second of 300 Hz at half of full scale, as whole numbers or (with 32 bits) floats.
inline QByteArray wavFile(quint32 rate, quint16 channels, quint16 bits) {
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    const quint16 frameBytes = channels * bits / 8;
    const quint32 dataBytes = rate / 2 * frameBytes;
    out.writeRawData("RIFF", 4);
    out << 36 + dataBytes;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32(16) << quint16(bits == 32 ? 3 : 1) << channels << rate << rate * frameBytes
        << frameBytes << bits;
    out.writeRawData("data", 4);
    out << dataBytes;
    for (quint32 i = 0; i < rate / 2 * channels; ++i) {
        const quint32 frame = i / channels;
        const double sample = std::sin(2 * std::numbers::pi * 300 * frame / rate) / 2;
        if (bits == 8) out << quint8(128.5 + sample * 127);
        if (bits == 24) out << quint8(0);
        if (bits == 16 || bits == 24) out << qint16(sample * 32767);
        if (bits == 32) out << sample;
    }
    return file;
}

} // namespace palanca::test
