#pragma once

#include "compile/build/Library.h"
#include "engine/run/Controls.h"

namespace palanca {

/// Who is at the controls: the learner, or else a bot.
class Drivers {
public:
    struct Bot {
        Library library;
        BotSkill skill = BotSkill::Average;
        bool operator==(const Bot&) const = default;
    };

    Controls& controls() { return m_controls; }
    const std::optional<Bot>& bot() const { return m_bot; }
    /// The last tick was a bot's.
    bool botHoldsKeys() const { return m_botHoldsKeys; }

    /// False if that changes nothing.
    bool setBot(const std::optional<Bot>& bot) { return std::exchange(m_bot, bot) != bot; }
    /// Play is to go on from that tick. A bot's keys do not count: they are let go first.
    void resumeFrom(const Recording& recording, Tick tick);
    /// Adds what the learner has done to that tick. A bot's keys come with the frame instead.
    void record(Recording& recording, Tick tick);

private:
    Controls m_controls;
    std::optional<Bot> m_bot;
    bool m_botHoldsKeys = false;
};

} // namespace palanca
