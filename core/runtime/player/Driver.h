#pragma once

#include "runtime/player/RandomNumbers.h"
#include "runtime/wire/Messages.h"

namespace palanca {

/// A bot at the controls of a simulation: a game's own, or the general one.
class Driver {
public:
    virtual ~Driver() = default;

    virtual BotSkill skill() const = 0;
    /// Whether that scene counts towards the length of a run.
    virtual bool isPlay(const Report& report) const = 0;

    /// The scene is looked at now and then even while the bot waits, to notice an ending.
    virtual Tick nextLook() const = 0;
    /// At nextLook(), having looked at that tick: adds the events for the tick after it.
    virtual void act() = 0;

protected:
    static constexpr Tick pauseBeforeEnter = 29;                // Enter at tick 30 starts any game
    static constexpr Tick pauseAtAnEnding = 2 * ticksPerSecond; // for a person to read it

    /// A bot's luck follows the run's seed, and is not the game's.
    static std::uint64_t seedOfLuck(Seed seed, Tick tick) {
        return RandomNumbers(~std::uint64_t(seed)).next() + std::uint64_t(tick);
    }
};

} // namespace palanca
