#pragma once

// The lines of `inspect` that tell a bot what a game is about, written from a learner's answers.

#include <optional>
#include <string>
#include <vector>

namespace palanca {

/// Something in `Game` that a goal can be about.
struct GameValue {
    enum class Kind { Number, Truth, Choice };

    std::string path; ///< from `Game`, such as "hero.y" or "coins.size()"
    Kind kind = Kind::Number;
    std::vector<std::string> choices{}; ///< an enum's values, as code writes them

    bool operator==(const GameValue&) const = default;
};

struct GoalTest {
    enum class Relation { AtLeast, AtMost, Is, IsTrue, IsFalse };

    std::string path;
    Relation relation = Relation::AtLeast;
    std::string operand{}; ///< as code writes it

    bool operator==(const GoalTest&) const = default;
};

struct GoalAnswers {
    std::string score{}; ///< a path; empty for none
    std::optional<GoalTest> win{};
    std::optional<GoalTest> loss{};
};

/// The members of `Game` first, and then theirs.
std::vector<GameValue> findGameValues(std::string_view source);
/// What the values' names suggest, in English or in Spanish.
GoalAnswers guessGoal(const std::vector<GameValue>& values);
/// Adds the lines to the end of `inspect`, or writes that function.
std::string withGoalLines(std::string_view source, const GoalAnswers& answers);

} // namespace palanca
