#include "engine/playtest/PlaytestText.h"

#include "engine/playtest/Reported.h"
#include "engine/run/FaultText.h"

#include <cmath>

namespace palanca {

QString PlaytestText::skill(BotSkill skill) {
    return std::array{tr("Novice"), tr("Average"), tr("Expert")}.at(std::size_t(skill));
}

QString PlaytestText::bot(const Plan& plan) {
    return plan.isGeneral()
               ? tr("Played by the general bot, which is a rough model of a person.")
               : tr("Played by this game's own bot, which is only a model of players.");
}

QString PlaytestText::aimless(const Plan& plan) {
    if (!plan.isGeneral() || Reported::by(plan.source) != Reported{}) return {};
    return tr("inspect() reports no score and no ending, so the bot only wanders.");
}

QString PlaytestText::outcome(Played::Outcome outcome) {
    return std::array{tr("Won"), tr("Lost"), tr("Time limit"), tr("Crashed or hung")}.at(
        std::size_t(outcome));
}

QString PlaytestText::ending(const BotRun& run, Language language) {
    const QString cause = run.cause().in(language);
    return cause.isEmpty() ? outcome(run.outcome) : cause;
}

QString PlaytestText::amount(Measure measure, Estimate estimate) {
    // A half goes to the even side, so 53.5 and 46.5 still make 100.
    if (measure == Measure::WinRate)
        return tr("%1%").arg(std::nearbyint(std::round(estimate.value * 1e6) / 1e4));
    const bool tenths =
        std::abs(estimate.value) < 10 && estimate.value != std::round(estimate.value);
    QString text = QLocale().toString(estimate.value, 'f', tenths ? 1 : 0);
    if (measure == Measure::Seconds) text = tr("%1 s").arg(text);
    return estimate.atLeast ? tr("over %1").arg(text) : text;
}

QString PlaytestText::neverSeen(const Summary& summary) {
    if (summary.neverSeen.isEmpty()) return {};
    return tr("The bot looked for these boxes, and inspect() never reported them: %1.")
        .arg(summary.neverSeen.join(", "));
}

QString PlaytestText::fault(const BotRun& run) {
    const Fault fault = run.fault.value_or(Fault{});
    return tr("%1: with seed %2, at tick %3: %4")
        .arg(FaultText::place(fault), QString::number(run.seed), QString::number(fault.tick),
             FaultText::explain(fault));
}

} // namespace palanca
