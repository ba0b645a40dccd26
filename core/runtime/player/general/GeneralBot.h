#pragma once

#include "runtime/player/Driver.h"
#include "runtime/player/general/Planner.h"

namespace palanca::general {

/// Plays any game, with the faults of a person: it acts on what it saw a moment ago, its timing is
/// not exact, and it sees only so far ahead.
class GeneralBot : public Driver {
public:
    /// Takes over at the simulation's present tick.
    GeneralBot(BotSkill skill, Simulation& simulation, const IndexedReport& seen);

    BotSkill skill() const override { return m_skill; }
    bool isPlay(const Report& report) const override { return stageOf(report) == Stage::Playing; }
    Tick nextLook() const override { return m_nextLook; }
    void act() override;

private:
    void think();
    void thinkOfPlay(const Snapshot& now);
    void lookAround(const Snapshot& now);
    void spoil(Moves& intended);
    Moves wayOn(const Snapshot& now);
    Moves blindMoves();

    BotSkill m_skill;
    Simulation& m_simulation;
    const IndexedReport& m_seen;
    Acquaintance m_game;
    Planner m_planner{m_game};
    Snapshot m_now;
    std::optional<Stage> m_stage;
    Moves m_underWay;
    Moves m_decided; ///< to follow those
    Tick m_nextLook;
    Tick m_nextMove;
    Tick m_nextSurvey = 0;
    int m_surveysWithNothingToDo = 0;
    bool m_hasStudied = false;
};

} // namespace palanca::general
