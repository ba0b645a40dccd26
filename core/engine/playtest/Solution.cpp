#include "engine/playtest/Solution.h"

#include "engine/playtest/PlaytestText.h"
#include "engine/playtest/Reported.h"
#include "engine/run/FaultText.h"

namespace palanca {

QString Solution::sentence(const Quest& quest) const {
    const QString length =
        PlaytestText::amount(Measure::Seconds, {double(lastTick) / ticksPerSecond});
    const Fault what = fault.value_or(Fault{});
    switch (found) {
    case Found::Win: return tr("It can be won: the bot found a way that takes %1.").arg(length);
    case Found::Fault:
        return tr("It can be broken in %1 of play. %2: %3")
            .arg(length, FaultText::place(what), FaultText::explain(what));
    case Found::LostPlayer:
        return tr("It can be broken in %1 of play. The player leaves the world, the bot found no "
                  "way back, and the run does not end.")
            .arg(length);
    case Found::Nothing: break;
    }
    const QString time =
        quest.time.count() == 1 ? tr("1 second") : tr("%1 seconds").arg(quest.time.count());
    const QString noWin = Reported::by(quest.source).win
                              ? tr("A way to win was not found in %1.").arg(time)
                              : tr("There is no win to look for: inspect() never reports the "
                                   "scene \"won\".");
    const QString noBreak = tr("A way to break it was not found in %1.").arg(time);
    if (quest.goal == Quest::Goal::Both) return noWin + ' ' + noBreak;
    return quest.goal == Quest::Goal::Win ? noWin : noBreak;
}

} // namespace palanca
