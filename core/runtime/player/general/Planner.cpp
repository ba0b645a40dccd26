#include "runtime/player/general/Planner.h"

#include <cmath>
#include <limits>

namespace palanca::general {
namespace {

constexpr std::size_t mostMovesInAPlan = 36;
constexpr int effortWhenLosing = 3;
constexpr int effortWhenNotScoring = 2;
constexpr int plannedCellsAcross = 20;
constexpr Tick ticksUntilBored = 8 * ticksPerSecond;
constexpr Keys answeringKeys =
    only(GameKey::Enter) | only(GameKey::Click) | keysFrom(GameKey::Digit0, GameKey::Digit9);
constexpr float longestStride = 0.25F; // of the screen: more than that is a new life or level
constexpr float slightStraying = 0.1F;
constexpr float pullOfThePresent = 0.02F; // on the middle of where it has been, at each call
constexpr double weightAfterATick = 0.993;

// A usual gain of points is worth 1.
constexpr double worthOfAnEnding = 100;
constexpr double worthOfHealth = 3;
constexpr double costOfAFall = 3;
constexpr double slightHarm = 1;
constexpr double worthOfANewFact = 0.2;
constexpr double worthOfATickInANewPlace = 0.01;
constexpr double worthOfAScreenOnwards = 1;
constexpr double costOfAChangeOfKeys = 0.0005;
constexpr double costOfAGuess = 0.3;

} // namespace

Moves Planner::next(Tick ticks, Effort effort) {
    m_foresight = effort.foresight;
    const std::int64_t start = m_game.copies.steps();
    if (begin()) {
        Moves same = m_plan;
        append(same, same.empty() ? Move{0, m_foresight} : same.back().heldFor(m_foresight));
        tryPlan(std::move(same), 0);
        while (m_game.copies.steps() - start < effort.steps * urgency()) tryChange();
    }
    Moves taken = takeTicks(m_plan, ticks);
    ticks -= ticksOf(taken);
    if (ticks > 0) taken.push_back(taken.empty() ? Move{0, ticks} : taken.back().heldFor(ticks));
    return taken;
}

/// In a game of one screen the next point is seldom far, so it pays to look harder for it.
int Planner::urgency() const {
    if (m_loses) return effortWhenLosing;
    const bool scores = m_waypoints[m_plan.size()].seen.score > m_waypoints.front().seen.score;
    return !scores && m_scoringsSeen > 0 && m_reach.length() == 0 ? effortWhenNotScoring : 1;
}

void Planner::noteChoices(const Survey& survey) {
    m_hasAnswers |= survey.typingActs || std::popcount(survey.acting & answeringKeys) > 1;
}

/// The world goes on in a direction that the view has moved in.
void Planner::setView(Box view) {
    if (m_view && view.x != m_view->x) m_reach.x = view.width;
    if (m_view && view.y != m_view->y) m_reach.y = view.height;
    m_view = view;
}

/// How far outside the world the player seems to be, as a share of the view.
Vec Planner::strayingOf(const Glimpse& seen) const {
    if (!seen.player || !m_view) return {};
    const Vec offset = seen.player->center() - m_view->center();
    const auto beyond = [](float distance, float side, float reach) {
        return sign(distance) * max(0.0F, (std::abs(distance) - reach) / side - 0.5F);
    };
    return {beyond(offset.x, m_view->width, m_reach.x),
            beyond(offset.y, m_view->height, m_reach.y)};
}

/// False if there is nothing to plan for.
bool Planner::begin() {
    m_waypoints.resize(mostMovesInAPlan + 1);
    m_tried.resize(mostMovesInAPlan + 1);
    Waypoint& first = m_waypoints.front();
    const double scoreBefore = first.seen.score;
    first.seen = m_game.look(first.snapshot);
    if (first.seen.stage != Stage::Playing) return false;
    if (first.seen.score > scoreBefore) m_lastPoints = first.snapshot.tick();
    m_game.facts.count(first.snapshot.memory.words);
    m_footprints.passTo(first.snapshot.tick(), cellOf(first));
    if (const std::optional<Box>& player = first.seen.player) {
        const Vec haunt = m_haunt.value_or(player->center());
        m_haunt = haunt + (player->center() - haunt) * pullOfThePresent;
    }
    if (m_scoringsSeen > 0) m_usualPoints = m_pointsSeen / m_scoringsSeen;
    m_worth = -std::numeric_limits<double>::infinity();

    Repertoire& repertoire = m_game.repertoire;
    if (repertoire.suspectsMore(first.snapshot)) m_game.survey(first.snapshot);
    if (repertoire.usesMouse()) repertoire.aim(first.snapshot);
    return true;
}

std::optional<std::uint64_t> Planner::cellOf(const Waypoint& waypoint) const {
    const Words& memory = waypoint.snapshot.memory.words;
    const auto cell = m_game.cellOf(waypoint.seen, memory, plannedCellsAcross);
    // Or a player would walk off the screen for ever, from one new place to the next.
    const bool isAstray = strayingOf(waypoint.seen).length() > slightStraying;
    return cell && !isAstray ? std::optional(cell->key()) : std::nullopt;
}

/// Among answers, it guesses only when it has long found none that scores.
double Planner::costOf(const Move& move, Keys down) const {
    if (move.onlyHolds(down)) return 0;
    const bool answers = m_hasAnswers && ((move.keys & answeringKeys) != 0 || !move.typed.empty());
    const bool isBored = m_waypoints.front().snapshot.tick() - m_lastPoints > ticksUntilBored;
    return answers && !isBored ? costOfAGuess : costOfAChangeOfKeys;
}

void Planner::tryChange() {
    Dice& dice = m_game.dice;
    std::size_t from = dice.below(m_plan.size());
    if (!m_loses) from = std::min(from, dice.below(m_plan.size()));
    auto rest = m_plan.begin() + std::ptrdiff_t(from);
    Moves plan(m_plan.begin(), rest);

    const std::size_t way = dice.below(10);
    if (way < 2) { // the same, sooner or later
        Move retimed = *rest++;
        retimed.ticks = std::max(1, retimed.ticks + dice.between(-5, 5));
        append(plan, retimed);
    } else if (way == 9) { // less, or nothing more
        const Keys kept = dice.chance(0.5F) ? 0 : ~Keys(0);
        for (; rest != m_plan.end(); ++rest)
            plan.push_back({rest->keys & kept & arrowKeys, rest->ticks});
    } else {
        m_game.repertoire.addGesture(plan);
        if (dice.chance(0.4F)) append(plan, plan.back().heldFor(dice.between(10, 60)));
        if (way < 4) ++rest;
        if (way >= 5) rest = m_plan.end();
    }
    plan.insert(plan.end(), rest, m_plan.end());
    tryPlan(std::move(plan), from);
}

/// It has the present plan's moves before `from`, and is made up as it goes once it runs out.
void Planner::tryPlan(Moves plan, std::size_t from) {
    const Tick end = m_waypoints.front().snapshot.tick() + m_foresight;
    const Waypoint* last = &m_waypoints[from];
    m_game.copies.restore(last->snapshot);
    std::size_t count = from;
    for (; last->seen.stage == Stage::Playing && last->snapshot.tick() < end; count++) {
        if (count == plan.size()) m_game.repertoire.addGesture(plan);
        Move& move = plan[count];
        const Tick left = end - last->snapshot.tick();
        move.ticks = count + 1 == mostMovesInAPlan ? left : std::min(move.ticks, left);

        Waypoint& next = m_tried[count + 1];
        next.seen = m_game.play(move, next.snapshot);
        next.weight = last->weight;
        for (Tick i = 0; i < move.ticks; i++) next.weight *= weightAfterATick;
        const double harm = harmOfMove(*last, next);
        next.isHurt = last->isHurt || harm > slightHarm;
        next.worth = last->worth + next.weight * (gainOfMove(*last, next) - harm -
                                                  costOf(move, last->snapshot.moment.keysDown));
        last = &next;
    }
    const bool findsMore = last->seen.stage == Stage::Playing &&
                           m_game.facts.hasUncounted(last->snapshot.memory.words);
    const double worth = last->worth + (findsMore ? worthOfANewFact : 0);
    if (worth <= m_worth) return;

    m_worth = worth;
    m_loses = last->isHurt;
    plan.resize(count);
    m_plan = std::move(plan);
    for (std::size_t i = from + 1; i <= count; i++) std::swap(m_waypoints[i], m_tried[i]);
}

double Planner::harmOfMove(const Waypoint& before, const Waypoint& after) {
    const Stage stage = after.seen.stage;
    if (!isDeadEnd(stage)) m_game.learn(before.snapshot, after.snapshot, stage);
    if (stage != Stage::Playing) return stage == Stage::Won ? 0 : worthOfAnEnding;
    const bool falls =
        strayingOf(after.seen).y > slightStraying && strayingOf(before.seen).y <= slightStraying;
    const Vitals& vitals = m_game.vitals;
    return (falls ? costOfAFall : 0) +
           worthOfHealth * (vitals.health(before.snapshot.memory.words) -
                            vitals.health(after.snapshot.memory.words));
}

double Planner::gainOfMove(const Waypoint& before, const Waypoint& after) {
    if (after.seen.stage != Stage::Playing)
        return after.seen.stage == Stage::Won ? worthOfAnEnding : 0;
    const double points = after.seen.score - before.seen.score;
    if (points > 0) {
        m_pointsSeen += points;
        m_scoringsSeen++;
    }
    if (m_usualPoints == 0) m_usualPoints = std::abs(points);
    double gain = points == 0 ? 0 : points / m_usualPoints;
    if (const std::optional<std::uint64_t> cell = cellOf(after)) {
        m_footprints.foresee(*cell);
        gain += worthOfATickInANewPlace * (after.snapshot.tick() - before.snapshot.tick()) *
                    m_footprints.freshness(*cell) +
                worthOfAScreenOnwards * screensOnwards(before.seen, after.seen);
    }
    return gain;
}

/// In a world larger than the screen it keeps going, where new places alone would have it dither.
double Planner::screensOnwards(const Glimpse& before, const Glimpse& after) const {
    if (!before.player || !after.player || !m_haunt || m_reach.length() == 0) return 0;
    const float gain =
        distance(after.player->center(), *m_haunt) - distance(before.player->center(), *m_haunt);
    const float screens = gain / m_game.copies.screen().x;
    return std::abs(screens) < longestStride ? screens : 0;
}

} // namespace palanca::general
