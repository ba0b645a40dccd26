#include "runtime/player/general/GeneralBot.h"

namespace palanca::general {
namespace {

constexpr std::size_t largestPlannedGame = std::size_t(mostMiBOfAPlannedGame) << 20;
constexpr int mostHangsForeseen = 2; // each takes half a second to notice
constexpr Tick ticksBetweenSurveys = ticksPerSecond;
constexpr int surveysBeforeRestarting = 2;
constexpr int knocksTried = 40;
constexpr Tick ticksAfterAKnock = 24;

struct Nature {
    Tick reaction; ///< it answers what it sees in this many ticks, or up to twice as many
    Tick foresight;
    int stepsATick;
    float timingError; ///< in ticks
    float aimError;    ///< as a share of the screen's width
    float slips;       ///< the chance that it does something else than it meant
};

constexpr std::array<Nature, 3> natures{Nature{14, 66, 24, 1.0F, 0.012F, 0.012F},
                                        Nature{11, 84, 32, 0.5F, 0.006F, 0.003F},
                                        Nature{8, 100, 44, 0.25F, 0.002F, 0}};

const Nature& natureOf(BotSkill skill) { return natures.at(std::size_t(skill)); }

} // namespace

GeneralBot::GeneralBot(BotSkill skill, Simulation& simulation, const IndexedReport& seen)
    : m_skill(skill), m_simulation(simulation), m_seen(seen),
      m_game(simulation, largestPlannedGame, seedOfLuck(simulation.seed(), simulation.tick())),
      m_nextLook(simulation.tick()), m_nextMove(m_nextLook) {}

void GeneralBot::act() {
    const Tick now = m_simulation.tick();
    const Stage stage = stageOf(m_seen.report);
    if (std::exchange(m_stage, stage) != stage) {
        m_planner.forgetPlan();
        m_underWay.clear();
        m_decided = {{0, natureOf(m_skill).reaction}};
        if (stage != Stage::Playing)
            m_underWay = {{0, m_seen.report.ended() ? pauseAtAnEnding : pauseBeforeEnter}};
        m_nextMove = m_nextSurvey = now;
    }
    if (now >= m_nextMove) {
        if (m_underWay.empty()) think();
        std::vector<Event> events;
        m_underWay.front().addEvents(m_simulation.keysDown(), 0, events);
        for (Event& event : events) m_simulation.addNext(std::move(event));
        m_nextMove = now + m_underWay.front().ticks;
        m_underWay.erase(m_underWay.begin());
    }
    m_nextLook = stage == Stage::Playing ? m_nextMove : now + 1;
}

void GeneralBot::think() {
    Lookahead& copies = m_game.copies;
    if (!copies.fits() || copies.hangs() >= mostHangsForeseen) {
        m_underWay = blindMoves();
        return;
    }
    const Lookahead::Detour detour(copies);
    copies.changeLuck(m_game.dice.bits());
    copies.save(m_now);
    if (m_stage == Stage::Playing)
        thinkOfPlay(m_now);
    else
        m_underWay = wayOn(m_now);
}

/// What was decided last time is done while it thinks of what comes after.
void GeneralBot::thinkOfPlay(const Snapshot& now) {
    const Nature& nature = natureOf(m_skill);
    if (!std::exchange(m_hasStudied, true)) m_game.study(now);
    if (now.tick() >= m_nextSurvey) lookAround(now);
    m_underWay = std::move(m_decided);
    m_game.copies.restore(now);
    if (m_game.copies.play(m_underWay).stage != Stage::Playing) {
        m_decided = {m_underWay.back().heldFor(nature.reaction)};
        return m_planner.forgetPlan();
    }
    m_decided =
        m_planner.next(nature.reaction, {nature.foresight, nature.stepsATick * nature.reaction});
    spoil(m_decided);
}

void GeneralBot::lookAround(const Snapshot& now) {
    m_nextSurvey = now.tick() + ticksBetweenSurveys;
    // An ending that `inspect` does not report: all that is left to do is to play again.
    const Survey survey = m_game.survey(now);
    const bool isOver = !survey.anythingActs() && survey.restarting != 0;
    m_surveysWithNothingToDo = isOver ? m_surveysWithNothingToDo + 1 : 0;
    if (m_surveysWithNothingToDo >= surveysBeforeRestarting)
        m_decided = {{survey.restarting, 2, true}, {0, 2}};
    // Likewise a pause, where it would be safe for ever.
    if (survey.acting != 0 && (survey.acting & ~m_game.repertoire.pauses()) == 0)
        m_decided = {{survey.acting, 2, true}, {0, 2}};
    m_planner.noteChoices(survey);

    if (!m_game.surroundings) return;
    m_game.copies.restore(now);
    Snapshot same;
    const std::optional<Box> player = m_game.look(same).player;
    const Lookahead::Picture* picture = player ? m_game.copies.draw() : nullptr;
    if (!picture) return;
    const Vec camera = m_game.surroundings->camera(*picture, *player);
    const Box view{camera.x, camera.y, picture->list.screen.x, picture->list.screen.y};
    m_planner.setView(view);
}

void GeneralBot::spoil(Moves& intended) {
    const Nature& nature = natureOf(m_skill);
    Dice& dice = m_game.dice;
    if (dice.chance(nature.slips)) {
        Moves slip;
        m_game.repertoire.addGesture(slip);
        intended = takeTicks(slip, nature.reaction);
    }
    const Vec screen = m_simulation.screen();
    const auto miss = [&](float place, float side) {
        const int error = dice.error(nature.aimError * screen.x);
        return float(clamp(int(place) + error, 0, max(roundDown(side) - 1, 0)));
    };
    Move* before = &m_underWay.back();
    for (Move& move : intended) {
        if (!move.onlyHolds(before->keys))
            before->ticks = std::max(1, before->ticks + dice.error(nature.timingError));
        if (move.mouse) {
            move.mouse->x = miss(move.mouse->x, screen.x);
            move.mouse->y = miss(move.mouse->y, screen.y);
        }
        before = &move;
    }
}

/// Out of a title, a pause or an ending. Where no one thing does it, as in a menu, it does
/// something that has an effect.
Moves GeneralBot::wayOn(const Snapshot& now) {
    Lookahead& copies = m_game.copies;
    m_game.repertoire.aim(now);
    Moves best;
    for (int i = 0; i < knocksTried && copies.hangs() < mostHangsForeseen; i++) {
        Moves knock;
        if (i < 2)
            knock = {{only(i == 0 ? GameKey::Enter : GameKey::Space), 2, true}};
        else
            m_game.repertoire.addKnock(knock);
        knock.push_back({0, ticksAfterAKnock});
        copies.restore(now);
        const Glimpse seen = copies.play(knock);
        if (seen.stage == Stage::Playing || (seen.playsAgain && m_seen.report.ended()))
            return knock;
        if (seen.isLast() || i < 2 || !best.empty()) continue;

        const std::size_t effect = copies.digest();
        const Tick ticks = copies.tick() - now.tick();
        copies.restore(now);
        if (!isDeadEnd(copies.step({0, ticks})) && copies.digest() != effect) best = knock;
    }
    if (best.empty()) m_game.repertoire.addKnock(best);
    return best;
}

/// For a game that cannot be looked ahead in.
Moves GeneralBot::blindMoves() {
    Moves moves;
    if (m_stage == Stage::Playing && m_game.dice.chance(0.9F))
        moves = {{m_game.dice.bits() & keysFrom(GameKey::Left, GameKey::Space), Move::longest}};
    else
        m_game.repertoire.addKnock(moves);
    return moves;
}

} // namespace palanca::general
