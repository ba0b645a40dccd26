#pragma once

#include "palanca/module.h"
#include "player/Glance.h"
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

    // For what plays inside this process, such as a bot. It starts with goTo().
    void goTo(Tick tick, Outputs* outputs);
    void step(Outputs* outputs);
    void inspect(Glance& glance, const View& view) const;
    /// Gives the event to the next tick, after those that it has.
    void addNext(Event event);
    std::span<const Event> eventsOfNextTick() const;
    const std::vector<Event>& events() const { return m_events; }
    Seed seed() const { return m_run.seed; }
    Tick tick() const { return m_now.tick; }
    bool isOver() const { return m_now.playAgain; }
    std::uint64_t keysDown() const { return m_now.keysDown; }
    Vec screen() const { return m_module.screen(); }
    std::optional<double> constant(const char* name) const;
    bool isLive(std::string_view name) const;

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

    void start(Outputs* outputs);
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
