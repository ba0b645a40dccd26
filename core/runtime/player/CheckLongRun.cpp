// The long run that ends the check of an exercise in code. It asks only that the game does not
// break, so it needs no script, no bot and no `inspect`.

#include "runtime/player/CheckRunner.h"

#include "runtime/player/Host.h"

#include <algorithm>

using namespace palanca;

namespace {

/// Enough for a List of 256 to fill, if it gains an item every two seconds and loses none.
constexpr int minutesOfEndurance = 10;
constexpr int minutesOfOrdinaryPlay = 2;
/// A slow game gets a shorter run, rather than no verdict.
constexpr int mostProcessorSeconds = 15;
constexpr int mostTicksBetweenPresses = ticksPerSecond / 2;
/// Drawing costs far more than a tick does.
constexpr Tick ticksBetweenPictures = ticksPerSecond;
constexpr Tick ticksOnAnEnding = 2 * ticksPerSecond;

int pickBelow(int count, RandomNumbers& luck) { return int(luck.next() % unsigned(count)); }

} // namespace

/// The bot comes last: if it breaks, which is no fault of the game's, the rest has been played.
void Check::Runner::runLong() {
    RandomNumbers luck;
    const bool canPractise = m_simulation.isLive("PRACTICE");
    playFor(canPractise || m_bot ? minutesOfOrdinaryPlay : minutesOfEndurance, false, luck);
    if (canPractise) {
        pin("PRACTICE", 1);
        playFor(minutesOfEndurance, false, luck);
        pin("PRACTICE", 0);
    }
    if (m_bot) playFor(canPractise ? minutesOfOrdinaryPlay : minutesOfEndurance, true, luck);
}

/// In as many runs as it takes.
void Check::Runner::playFor(int minutes, bool byBot, RandomNumbers& luck) {
    for (Tick left = minutes * 60 * ticksPerSecond; left > 0; left -= m_simulation.tick()) {
        open(Seed(1 + pickBelow(9999, luck)));
        if (byBot) giveToBot(BotSkill::Expert);
        Tick last = left;
        for (Tick painted = 0; m_simulation.tick() < last && !m_simulation.isOver();) {
            if (!byBot) pressAnything(luck);
            wait(1 + pickBelow(mostTicksBetweenPresses, luck));
            const Tick now = m_simulation.tick();
            if (m_seen.report.ended()) last = std::min(last, now + ticksOnAnEnding);
            if (now < painted + ticksBetweenPictures) continue;
            paint();
            if (host::processorSeconds() >= mostProcessorSeconds) return;
            painted = now;
        }
    }
}

/// Mostly the keys that games use.
void Check::Runner::pressAnything(RandomNumbers& luck) {
    Controls hands = controls();
    const auto way = [&luck] { return float(pickBelow(3, luck) - 1); };
    const Vec screen = m_simulation.screen();
    switch (pickBelow(9, luck)) {
    case 0: return hands.tap(ENTER);
    case 1: return hands.tap(Key(pickBelow(gameKeyCount, luck)));
    case 2:
        hands.mouse({screen.x * luck.fraction(), screen.y * luck.fraction()});
        return hands.hold(CLICK, pickBelow(2, luck) == 0);
    case 3: return hands.tap(SPACE);
    case 4: return hands.hold(SPACE);
    case 5:
        addNext(Event::wheelAt(0, pickBelow(3, luck) - 1));
        return addNext(Event::typeAt(0, std::array{"a", "7", " ", "ñ"}.at(pickBelow(4, luck))));
    default: return hands.steer({way(), way()});
    }
}
