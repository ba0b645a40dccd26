#pragma once

#include "palanca/module.h"
#include "player/Luck.h"
#include "wire/Messages.h"

#include <memory>

namespace palanca {

/// One run of the loaded game, as a function of its seed and events: any tick can be shown.
class Simulation {
public:
    Simulation(const GameModule& module, const LiveConstant* constants);

    void begin(const Begin& run);
    void record(Record record);
    Frame show(const Show& request);

private:
    /// All that the next tick depends on, apart from the events to come.
    struct Moment {
        Tick tick = 0;
        std::size_t nextEvent = 0;
        Luck luck{};
        std::uint64_t keysDown = 0;
        Point mouse{};
        bool playAgain = false;
        std::vector<double> values{};
        std::shared_ptr<void> game{}; ///< null when there is no such moment
    };

    void goTo(Tick tick, Outputs* outputs);
    void start(Outputs* outputs);
    void step(Outputs* outputs);
    Input applyEvents();
    void stopBeforeEnding(const View& view);
    void keepSnapshot();
    Moment copyOf(const Moment& moment) const;

    void set(const Event& event, std::vector<double>& values) const;
    void assign(const std::vector<double>& values) const;
    void prepareToLook() const;
    Report inspect(const View& view) const;
    DrawList draw(const Show& request) const;

    const GameModule& m_module;
    std::span<const LiveConstant> m_constants;
    Begin m_run;
    std::vector<Event> m_events;
    Moment m_now;
    std::vector<Moment> m_snapshots;
    Tick m_snapshotSpacing = 0;
};

} // namespace palanca
