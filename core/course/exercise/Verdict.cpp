#include "course/exercise/Verdict.h"

#include "engine/playtest/PlaytestText.h"
#include "engine/run/FaultText.h"
#include "runtime/numbers/Numbers.h"

#include <cmath>

namespace palanca {
namespace {

/// The script that asks for a missing name has no mistake in it: the game has work left to do.
bool isAMissingName(const Fault& fault) {
    using enum Fault::Kind;
    return fault.kind == NoSuchNumber || fault.kind == NoSuchBox || fault.kind == NoSuchConstant;
}

} // namespace

QString Finding::whatHappened(Language language) const {
    if (const auto* text = std::get_if<Bilingual>(&evidence)) return text->in(language);
    if (const auto* result = std::get_if<BotResult>(&evidence)) return describe(*result);
    if (const auto* value = std::get_if<ConstantValue>(&evidence)) return describe(*value);
    if (const auto* fault = std::get_if<Fault>(&evidence)) return describe(*fault);
    if (const auto* problem = std::get_if<Problem>(&evidence))
        return tr("game.cpp:%1: The game does not build. %2")
            .arg(QString::number(problem->line), problem->explanation());
    if (const auto* error = std::get_if<Error>(&evidence)) return error->message;
    return {};
}

bool Finding::isBreakdown() const {
    if (const auto* fault = std::get_if<Fault>(&evidence)) return !isAMissingName(*fault);
    return std::holds_alternative<Problem>(evidence) || std::holds_alternative<Error>(evidence);
}

int Finding::line() const {
    if (const auto* problem = std::get_if<Problem>(&evidence)) return problem->line;
    const auto* fault = std::get_if<Fault>(&evidence);
    return fault && !fault->inBot && !fault->inChecks ? fault->line : 0;
}

QString Finding::describe(const BotResult& result) {
    if (!result.measured) return tr("The game's inspect() reports no score.");
    const Measure measure = result.wanted.measure;
    const auto show = [measure](double value) { return PlaytestText::amount(measure, {value}); };
    QString measured = PlaytestText::amount(measure, *result.measured);
    // A near miss must not be rounded into the goal.
    const Bounds& bounds = result.wanted.bounds;
    if (measure == Measure::Seconds && !bounds.contains(result.measured->value) &&
        bounds.contains(std::round(result.measured->value)))
        measured = tr("%1 s").arg(QLocale().toString(result.measured->value, 'f', 2));
    const std::array sentences{tr("The bot's typical run lasted %1."),
                               tr("The bot's typical score was %1."),
                               tr("The bot won %1 of its runs.")};
    return sentences.at(std::size_t(measure)).arg(measured) + ' ' + goal(bounds, show);
}

QString Finding::describe(const ConstantValue& result) {
    const QString& name = result.wanted.constant;
    if (result.isVariable)
        return tr("The variable %1 is needed, outside any function and with no const. The game "
                  "has none of that name.")
            .arg(name);
    if (!result.value)
        return tr("The constant %1 is needed, and the game has none of that name.").arg(name);
    const auto show = [](double value) { return QString::fromStdString(formatGameNumber(value)); };
    return tr("%1 is %2.").arg(name, show(*result.value)) + ' ' + goal(result.wanted.bounds, show);
}

QString Finding::describe(const Fault& fault) const {
    if (isAMissingName(fault)) return FaultText::explain(fault);
    const QString what = FaultText::place(fault) + ": " + FaultText::explain(fault);
    if (!inLongRun) return what;
    return tr("This works, but the check ends with a long run, and there the game broke after "
              "%1 s.")
               .arg(fault.tick / ticksPerSecond) +
           ' ' + what;
}

QString Finding::goal(const Bounds& bounds, const std::function<QString(double)>& show) {
    if (bounds.least == bounds.most) return tr("The goal is %1.").arg(show(bounds.least));
    if (std::isinf(bounds.most)) return tr("The goal is at least %1.").arg(show(bounds.least));
    if (std::isinf(bounds.least)) return tr("The goal is at most %1.").arg(show(bounds.most));
    return tr("The goal is from %1 to %2.").arg(show(bounds.least), show(bounds.most));
}

bool Verdict::stepPassed(std::size_t index) const {
    return index < steps.size() && std::ranges::all_of(steps[index], &Finding::met);
}

bool Verdict::passed() const { return !steps.empty() && !firstUnmet(); }

int Verdict::stepsPassed() const { return int(firstUnmet().value_or(Place{steps.size()}).step); }

std::optional<Verdict::Place> Verdict::firstUnmet() const {
    for (std::size_t step = 0; step < steps.size(); step++)
        for (std::size_t i = 0; i < steps[step].size(); i++)
            if (!steps[step][i].met) return Place{step, i};
    return std::nullopt;
}

QString Verdict::firstUnmetText(const Exercise& text) const {
    const std::optional<Place> place = firstUnmet();
    if (!place) return {};
    if (steps[place->step][place->requirement].inLongRun)
        return Finding::tr("The game does not break in a long run");
    return QString(text.steps.at(place->step).requirements.at(place->requirement).text).remove('`');
}

QString Verdict::message(const Exercise& text, Language language) const {
    const std::optional<Place> place = firstUnmet();
    if (!place) return Finding::tr("Every requirement is met.");
    return Finding::tr("Not met: “%1”. %2")
        .arg(firstUnmetText(text), steps[place->step][place->requirement].whatHappened(language));
}

} // namespace palanca
