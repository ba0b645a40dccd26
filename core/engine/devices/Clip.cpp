#include "engine/devices/Clip.h"

#include <SDL_audio.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace palanca {

std::optional<Clip> decodeWav(const QByteArray& file) {
    SDL_AudioSpec spec{};
    Uint8* bytes = nullptr;
    Uint32 length = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data(), int(file.size())), 1, &spec, &bytes,
                        &length))
        return std::nullopt;
    const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner(bytes, SDL_FreeWAV);
    if (spec.freq < 1000 || spec.freq > 384'000) return std::nullopt;

    const std::unique_ptr<SDL_AudioStream, decltype(&SDL_FreeAudioStream)> stream(
        SDL_NewAudioStream(spec.format, spec.channels, spec.freq, AUDIO_F32SYS, 1, spec.freq),
        SDL_FreeAudioStream);
    if (!stream || SDL_AudioStreamPut(stream.get(), bytes, int(length)) != 0) return std::nullopt;
    SDL_AudioStreamFlush(stream.get());

    const int available = SDL_AudioStreamAvailable(stream.get());
    if (available <= 0) return std::nullopt;
    Clip clip{std::vector<float>(std::size_t(available) / sizeof(float)), spec.freq};
    SDL_AudioStreamGet(stream.get(), clip.samples.data(), available);
    for (float& sample : clip.samples)
        sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
    return clip;
}

} // namespace palanca
