#pragma once

#include "engine/playtest/Plan.h"

#include <limits>
#include <variant>

namespace palanca {

/// `30..60`, `30..`, `..60` or `30`. Both ends are included.
struct Bounds {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();

    bool contains(double value) const { return least <= value && value <= most; }
    bool operator==(const Bounds&) const = default;
};

/// One line of an exercise's checklist.
struct Requirement {
    /// `check:name`, a script of checks.cpp.
    struct Script {
        QString name;
        bool operator==(const Script&) const = default;
    };
    /// `novice:seconds=30..60`, a playtest.
    struct Bot {
        BotSkill skill = BotSkill::Average;
        Measure measure = Measure::Seconds;
        Bounds bounds{};
        std::optional<int> runs{};
        bool operator==(const Bot&) const = default;
    };
    /// `constant:GRAVITY=500..900`
    struct Value {
        QString constant;
        Bounds bounds{};
        bool operator==(const Value&) const = default;
    };
    using Test = std::variant<Script, Bot, Value>;

    QString text; ///< one line of Markdown
    Test test;
    int line = 0;
};

/// One exercise in one language. docs/exercises.md gives the format. All its texts are Markdown
/// with a lesson's links.
struct Exercise {
    enum class Kind { Sliders, Code };

    struct Step {
        QString title{}; ///< empty for the one step of an exercise that names none
        QString text{};
        std::vector<Requirement> requirements{};
        int line = 0;
    };

    QString id;
    Kind kind = Kind::Sliders;
    QString title;
    QString goal{};
    QString prediction{};      ///< a question to answer first; may be empty
    std::vector<Step> steps{}; ///< at least one, and each has a requirement
    QStringList hints{};
    QString explanation{};    ///< goes with the solution; may be empty
    QString solutionValues{}; ///< `A=1,B=2`, from the explanation's `try:` link; may be empty
    int line = 0;
};

/// Without its Markdown, for a caption or a table.
inline QString plainTitle(const Exercise& exercise) { return QString(exercise.title).remove('`'); }

} // namespace palanca
