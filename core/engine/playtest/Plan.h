#pragma once

#include "runtime/wire/Messages.h"
#include "system/Languages.h"

#include <QCoreApplication>

namespace palanca {

/// What a playtest is judged by: the median length of a run, its median score, or the share won.
enum class Measure { Seconds, Score, WinRate };

/// As manifests and commands write them: "win_rate", "novice".
QString measureName(Measure measure);
std::optional<Measure> measureNamed(const QString& name);
QString skillName(BotSkill skill);
std::optional<BotSkill> skillNamed(const QString& name);

/// A game with no bot.cpp has the general bot either way.
enum class BotChoice { Own, General };

/// All that the results of a playtest depend on.
struct Plan {
    static constexpr int mostRuns = 100'000;
    static constexpr int longestLimitInSeconds = 3600;

    /// The usual plan for the general bot. It is far slower than a game's own, so it plays fewer
    /// and shorter runs, and it is judged by the most that the game's `inspect` tells.
    static Plan general(std::string source);
    /// It has no bot.cpp, and so the general bot plays.
    bool isGeneral() const { return botSource.empty(); }

    /// The same plan with one constant changed.
    Plan with(const std::string& constant, double value) const;

    /// Run 0 has the first seed itself. Plans whose first seeds are near share no run.
    Seed seedOfRun(int index) const { return firstSeed + Seed(index) * 0x9E3779B9U; }

    std::string source; ///< the game, with the values to play it with
    std::string botSource;
    Measure measure = Measure::WinRate;
    BotSkill skill = BotSkill::Average;
    Seed firstSeed = 1;
    int runs = 200;
    Tick limit = 300 * ticksPerSecond; ///< of play
    bool isMeasureOpen = false;        ///< nobody chose it, so it may follow an edit of `inspect`

    bool operator==(const Plan&) const = default;
};

/// One run of a playtest.
struct BotRun : Played {
    Seed seed = 0;
    std::optional<Fault> fault{}; ///< if the outcome is Faulted; its tick is the last tick

    double seconds() const { return double(playTicks) / ticksPerSecond; }
    Bilingual cause() const {
        return {QString::fromStdString(causeInEnglish), QString::fromStdString(causeInSpanish)};
    }
};

using BotRuns = std::vector<BotRun>;

} // namespace palanca
