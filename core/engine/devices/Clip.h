#pragma once

#include <QByteArray>

#include <optional>
#include <vector>

namespace palanca {

/// A recorded sound, in one channel.
struct Clip {
    std::vector<float> samples; ///< between -1 and 1
    int rate = 0;               ///< samples to a second
};

/// Nothing if the bytes are not a WAV file with some sound in it.
std::optional<Clip> decodeWav(const QByteArray& file);

} // namespace palanca
