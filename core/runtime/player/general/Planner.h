#pragma once

#include "runtime/player/general/Acquaintance.h"
#include "runtime/player/general/Footprints.h"

namespace palanca::general {

/// Keeps a plan for the next second or two, and betters it by trying changes on copies. A plan is
/// worth most if it wins, then if it does not lose, then by its points, and last by what is new.
class Planner {
public:
    struct Effort {
        Tick foresight = 0;
        std::int64_t steps = 0; ///< for one call; several times that while every plan loses
    };

    explicit Planner(Acquaintance& game) : m_game(game) {}

    /// Plans from the copy's present moment, and hands over the plan's first `ticks`.
    Moves next(Tick ticks, Effort effort);
    void forgetPlan() { m_plan.clear(); }
    void noteChoices(const Survey& survey);
    /// What is on the screen now, in the world.
    void setView(Box view);

private:
    /// The moment between two moves of a plan.
    struct Waypoint {
        Snapshot snapshot;
        Glimpse seen;
        bool isHurt = false;
        double worth = 0;  ///< of the plan so far
        double weight = 1; ///< of what happens now, since sooner is surer
    };

    bool begin();
    int urgency() const;
    void tryChange();
    void tryPlan(Moves plan, std::size_t from);
    double harmOfMove(const Waypoint& before, const Waypoint& after);
    double gainOfMove(const Waypoint& before, const Waypoint& after);
    std::optional<std::uint64_t> cellOf(const Waypoint& waypoint) const;
    double screensOnwards(const Glimpse& before, const Glimpse& after) const;
    Vec strayingOf(const Glimpse& seen) const;
    double costOf(const Move& move, Keys down) const;

    Acquaintance& m_game;
    Tick m_foresight = 0;
    Moves m_plan;
    double m_worth = 0;
    bool m_loses = false;
    std::vector<Waypoint> m_waypoints; ///< the one before each move of the plan
    std::vector<Waypoint> m_tried;
    Footprints m_footprints;
    Tick m_lastPoints = 0; ///< when the run last scored
    std::optional<Box> m_view;
    bool m_hasAnswers = false;  ///< the game is like a quiz
    std::optional<Vec> m_haunt; ///< the middle of where it has been lately
    Vec m_reach;                ///< how far beyond the view the world may go on
    double m_pointsSeen = 0;
    double m_scoringsSeen = 0;
    double m_usualPoints = 0;
};

} // namespace palanca::general
