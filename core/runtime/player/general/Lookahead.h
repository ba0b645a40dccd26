#pragma once

#include "runtime/player/Simulation.h"
#include "runtime/player/general/Move.h"

namespace palanca::general {

using Snapshot = Simulation::Snapshot;

/// A scene of the game's own invention, or none at all, counts as play.
enum class Stage { Playing, Waiting, LifeLost, Won, Lost, Restarted, Faulted, TooLarge };
Stage stageOf(const Report& report);
/// Nothing can be played after it.
constexpr bool isDeadEnd(Stage stage) { return stage >= Stage::Restarted; }

/// What the general bot takes from `inspect`.
struct Glimpse {
    Stage stage = Stage::Playing;
    double score = 0;
    std::optional<Box> player{};
    Point scrolled{};
    Point camera{};
    bool playsAgain = false; ///< the stage is Restarted, unless the run was won in that very tick

    bool isLast() const { return playsAgain || isDeadEnd(stage); }
};

/// Plays moves on copies of a game. They are recorded nowhere, and their faults end nothing.
/// Work is counted in steps, never by the clock, so that results are the same on any computer.
class Lookahead {
public:
    /// While it lives the game prints nothing. Then the run is as it was.
    class Detour {
    public:
        explicit Detour(Lookahead& copies);
        ~Detour();
        Detour(const Detour&) = delete;
        Detour& operator=(const Detour&) = delete;

    private:
        Lookahead& m_copies;
        host::Silence m_silence;
    };

    /// A game that remembers more than `mostBytes` is not copied.
    Lookahead(Simulation& simulation, std::size_t mostBytes);

    bool fits() const { return m_simulation.memory().size() <= m_mostBytes; }
    void save(Snapshot& into);
    void restore(const Snapshot& snapshot);
    /// So that the copy does not know what is to come in the run.
    void changeLuck(std::uint64_t seed);

    /// Without a look. The stage is Playing unless it met a dead end.
    Stage step(const Move& move);
    Glimpse look();
    Glimpse play(const Move& move);
    /// As far as a dead end, with a look only after the last.
    Glimpse play(const Moves& moves);
    /// The same for any two copies that remember the same.
    std::size_t digest();

    struct Picture {
        DrawList list;
        Point camera; ///< the last that is not {0, 0}, which a game sets for its score
    };
    /// Null after a fault. It is good until the next call.
    const Picture* draw();

    /// The last that was met.
    const Fault& fault() const { return m_fault; }
    int hangs() const { return m_hangs; }
    std::int64_t steps() const { return m_steps; }
    Tick tick() const { return m_simulation.tick(); }
    Vec screen() const { return m_simulation.screen(); }
    const LoadedLibrary& library() const { return m_simulation.memory().library(); }

private:
    bool attempt(const auto& call);
    void countCopy();
    Glimpse lookAfter(Stage stepped);

    Simulation& m_simulation;
    std::size_t m_mostBytes;
    Snapshot m_run;
    IndexedReport m_seen;
    Picture m_picture;
    std::vector<Event> m_events;
    Fault m_fault;
    int m_hangs = 0;
    std::int64_t m_steps = 0;
};

} // namespace palanca::general
