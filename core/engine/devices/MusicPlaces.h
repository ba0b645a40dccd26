#pragma once

#include "runtime/wire/Event.h"
#include "runtime/wire/Music.h"

#include <map>

namespace palanca {

/// Remembers at which tick each piece of music began, so that after a rewind it goes on from where
/// it was at that tick.
class MusicPlaces {
public:
    /// Notes that this tick of this run is being played with that music, and that any later one is
    /// gone. Gives how far the music has come: in seconds for a file, and in beats for a tune.
    double advanceTo(int run, Tick tick, const Music& music);
    void forgetRunsBefore(int run);

private:
    /// From its tick until the next stretch.
    struct Stretch {
        std::size_t piece = 0; ///< a hash, since a tempo that keeps changing makes one a tick
        double from = 0;
        double perSecond = 1;
    };

    std::map<std::pair<int, Tick>, Stretch> m_stretches;
};

} // namespace palanca
