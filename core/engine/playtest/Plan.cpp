#include "engine/playtest/Plan.h"

#include "engine/playtest/Reported.h"
#include "engine/run/Assignment.h"

namespace palanca {
namespace {

constexpr int runsOfTheGeneralBot = 40;
constexpr Tick limitOfTheGeneralBot = 120 * ticksPerSecond;

constexpr std::array measureNames{"seconds", "score", "win_rate"};
constexpr std::array skillNames{"novice", "average", "expert"};

template <class Choice> std::optional<Choice> choiceNamed(const auto& names, const QString& name) {
    for (std::size_t i = 0; i < names.size(); i++)
        if (name == names[i]) return Choice(i);
    return std::nullopt;
}

} // namespace

QString measureName(Measure measure) { return measureNames.at(std::size_t(measure)); }
QString skillName(BotSkill skill) { return skillNames.at(std::size_t(skill)); }

std::optional<Measure> measureNamed(const QString& name) {
    return choiceNamed<Measure>(measureNames, name);
}

std::optional<BotSkill> skillNamed(const QString& name) {
    return choiceNamed<BotSkill>(skillNames, name);
}

Plan Plan::general(std::string source) {
    const Reported reported = Reported::by(source);
    return {.source = std::move(source),
            .botSource = {},
            .measure = reported.win     ? Measure::WinRate
                       : reported.score ? Measure::Score
                                        : Measure::Seconds,
            .runs = runsOfTheGeneralBot,
            .limit = limitOfTheGeneralBot,
            .isMeasureOpen = true};
}

Plan Plan::with(const std::string& constant, double value) const {
    Plan changed = *this;
    changed.source = withValues(source, {{constant, value}});
    return changed;
}

} // namespace palanca
