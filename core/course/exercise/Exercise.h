#pragma once

#include "content/lesson/PageQuestion.h"
#include "engine/playtest/Plan.h"
#include "engine/run/Assignment.h"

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
    /// `check:name` or `check:name?x=200&y=50`, a script of checks.cpp.
    struct Script {
        QString name;
        Assignments startingValues{}; ///< of the game's global variables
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
    using Test = std::variant<Script, Bot, Value, Question>;

    QString text; ///< one line of Markdown
    Test test;
    int line = 0;
};

/// One exercise in one language. docs/exercises.md gives the format. All its texts are Markdown
/// with a lesson's links.
struct Exercise {
    enum class Kind { Sliders, Code, Order, Mend, Predict, ByHand };

    struct Step {
        QString title{}; ///< empty for the one step of an exercise that names none
        QString text{};
        std::vector<Requirement> requirements{};
        int line = 0;
        int earlier = 0; ///< the step, from 1, that it was part of before the exercise was cut anew
    };

    /// Its answer is kept and checked as a task's is, under an id that no task can have.
    static Exercise ofPage(const PageQuestion& question);
    bool isOfPage() const { return id.startsWith("page:"); }
    /// Of a prediction that is checked by running code; otherwise null.
    const Question* question() const;
    /// The learner types or picks something, and none of their code is checked.
    bool takesAnAnswer() const { return kind == Kind::Predict || kind == Kind::ByHand; }
    QStringList allTexts() const;
    /// Which steps a record has passed, even one that was stored before the exercise was cut anew.
    std::vector<bool> inPresentSteps(const std::vector<bool>& stored) const;

    QString id{};
    Kind kind = Kind::Sliders;
    QString title{};
    QString goal{};
    QString prediction{};      ///< a question to answer first; may be empty
    std::vector<Step> steps{}; ///< each has a requirement; none if no check can judge it
    QStringList hints{};
    QString explanation{};    ///< goes with the solution; may be empty
    QString solutionValues{}; ///< `A=1,B=2`, from the explanation's `try:` link; may be empty
    int line = 0;
    int points = 1;            ///< the most that a teacher can give for one marked by hand
    bool isCumulative = false; ///< it starts where the one before it ends
};

/// Without its Markdown, for a caption or a table.
inline QString plainTitle(const Exercise& exercise) { return QString(exercise.title).remove('`'); }

} // namespace palanca
