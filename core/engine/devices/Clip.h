#pragma once

#include "runtime/sound/Signal.h"

#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace palanca {

/// A recorded sound. A short one is held whole, to start at once; a long one stays on the disk.
struct Clip {
    static constexpr double longestHeld = 10; ///< seconds

    /// Nothing if that is not a file with some sound in it.
    static std::optional<Clip> read(const QString& path);
    bool isStreamed() const { return samples.empty(); }

    QString path;
    std::vector<float> samples{};
    bool isCutShort = false; ///< it plays as far as it goes
};

/// Where a file starts to play, and whether it goes round.
struct Playing {
    double fromSecond = 0;
    bool loops = false;
};

/// Plays a clip that is held whole.
class ClipPlayer : public Signal {
public:
    explicit ClipPlayer(std::shared_ptr<const Clip> clip, Playing playing = {});

    float next() override;
    double secondsLeft() const override;

private:
    std::shared_ptr<const Clip> m_clip;
    std::size_t m_place;
    bool m_loops;
};

} // namespace palanca
