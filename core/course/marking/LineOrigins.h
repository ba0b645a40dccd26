#pragma once

#include "system/Languages.h"

#include <vector>

namespace palanca {

/// Code that a learner was given, and may have built on.
struct GivenCode {
    enum class Kind { Template, Recipe, Course, StockGame, Lesson };

    Kind kind = Kind::Template;
    Bilingual title{};
    QString code{};
};

/// Where one line of a learner's game came from.
struct LineOrigin {
    enum class Share {
        Empty,   ///< it has brackets or a comment at most, and tells nothing
        Own,     ///< the learner's
        Retuned, ///< given, but with other numbers, names or texts
        Given
    };

    Share share = Share::Empty;
    std::size_t from = 0; ///< which of the given codes, unless it is empty or the learner's
};

/// One for each line of `source`. Anyone may write `game.score += 1;`, so a line counts as given
/// only in company: in its place in the code that the game started from, with most of a recipe, or
/// in a run of three lines.
std::vector<LineOrigin> originsOfLines(const QString& source, const std::vector<GivenCode>& given);

} // namespace palanca
