#pragma once

#include "compile/mistakes/Problem.h"
#include "course/exercise/Exercise.h"
#include "engine/playtest/Summary.h"
#include "engine/run/Recording.h"

#include <functional>

namespace palanca {

/// What a check found out about one requirement.
struct Finding {
    Q_DECLARE_TR_FUNCTIONS(Finding)

public:
    /// A tick of a run that replays with no check and no bot. Its recording has the values that
    /// the check played with, which need not be the learner's.
    struct Moment {
        Recording recording;
        Tick tick = 0;
    };
    struct BotResult {
        Requirement::Bot wanted;
        std::optional<Estimate> measured; ///< empty for the score of a game that reports none
    };
    struct ConstantValue {
        Requirement::Value wanted;
        std::optional<double> value; ///< empty if the game has no such constant
        bool isVariable = false;
    };
    /// Bilingual is a script's own words, and Problem is why the game does not build.
    using Evidence =
        std::variant<std::monostate, Bilingual, BotResult, ConstantValue, Fault, Problem, Error>;

    bool met = false;
    Evidence evidence{};
    std::optional<Moment> moment{}; ///< of a failure
    /// The requirement itself held, and so did all the others, but the game then broke in the long
    /// run. Only an exercise's last requirement can say so.
    bool inLongRun = false;

    /// Plain text, worded when called. It is empty for a script that was met.
    QString whatHappened(Language language) const;
    /// The line of game.cpp that crashed, hung or does not build; otherwise 0.
    int line() const;
    /// The game could not be judged: it does not build, crashed, hung or passed a limit.
    bool isBreakdown() const;

private:
    static QString describe(const BotResult& result);
    static QString describe(const ConstantValue& result);
    QString describe(const Fault& fault) const;
    static QString goal(const Bounds& bounds, const std::function<QString(double)>& show);
};

/// What a check found out about one exercise.
struct Verdict {
    QString exercise;
    /// In the order of the exercise's steps and of their requirements.
    std::vector<std::vector<Finding>> steps{};

    /// Where a requirement is, in an Exercise and in `steps`.
    struct Place {
        std::size_t step = 0;
        std::size_t requirement = 0;
        bool operator==(const Place&) const = default;
    };

    bool stepPassed(std::size_t index) const;
    bool passed() const;
    /// From the first on, until one fails.
    int stepsPassed() const;
    /// Empty if all are met.
    std::optional<Place> firstUnmet() const;
    /// That requirement's words, as plain text; empty if all are met.
    QString firstUnmetText(const Exercise& text) const;
    /// For an exercise that failed, its first unmet requirement and what happened.
    QString message(const Exercise& text, Language language) const;
};

} // namespace palanca
