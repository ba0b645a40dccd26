#include "engine/playtest/Solution.h"

#include "engine/playtest/PlaytestText.h"
#include "engine/playtest/Reported.h"
#include "engine/run/FaultText.h"

namespace palanca {
namespace {

QString lengthOfPlay(Tick ticks) {
    return PlaytestText::amount(Measure::Seconds, {double(ticks) / ticksPerSecond});
}

} // namespace

QString Solution::sentence(const Quest& quest) const {
    QStringList sentences;
    // A fault ends the search at once, so a win has not had its time.
    if (quest.goal != Quest::Goal::Break && (winsAt || !fault)) sentences << winSentence(quest);
    if (quest.goal != Quest::Goal::Win) sentences << breakSentence(quest);
    return sentences.join(' ');
}

QString Solution::winSentence(const Quest& quest) const {
    if (winsAt)
        return tr("It can be won: the bot found a way that takes %1.").arg(lengthOfPlay(*winsAt));
    if (!Reported::by(quest.source).win)
        return tr("There is no win to look for. In inspect(), call show.scene(\"won\") once the "
                  "player has won.");
    const QString notFound = tr("A way to win was not found in %1.").arg(timeSearched(quest));
    return hasMetAFault && quest.goal == Quest::Goal::Win
               ? notFound + ' ' +
                     tr("In some tries the game crashed: ask whether it can be broken.")
               : notFound;
}

QString Solution::breakSentence(const Quest& quest) const {
    if (fault)
        return tr("It can be broken in %1 of play. %2: %3")
            .arg(lengthOfPlay(lastTick), FaultText::place(*fault), FaultText::explain(*fault));
    if (losesPlayerAt)
        return tr("It can be broken in %1 of play. The player leaves the world, the bot found no "
                  "way back, and the run does not end.")
            .arg(lengthOfPlay(*losesPlayerAt));
    return tr("A way to break it was not found in %1.").arg(timeSearched(quest));
}

QString Solution::timeSearched(const Quest& quest) const {
    const auto seconds = cutShortAt.value_or(quest.time).count();
    return seconds == 1 ? tr("1 second") : tr("%1 seconds").arg(seconds);
}

} // namespace palanca
