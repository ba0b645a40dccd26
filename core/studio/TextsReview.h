#pragma once

#include "content/game/GameFolder.h"

namespace palanca {

/// Looks at a folder's files as a whole: which are passed over for their names, and whether its two
/// languages tell the same lesson.
class TextsReview {
    Q_DECLARE_TR_FUNCTIONS(TextsReview)

public:
    explicit TextsReview(const GameFolder& game);

    /// A copy of a game keeps its lesson while its code goes its own way. That is nobody's mistake,
    /// until they start to write its texts.
    bool isUntouchedCopy() const;
    std::vector<Error> misnamedFiles() const;
    /// Set if the lesson in that language is about another game than the one in the other is.
    Failure leftOver(Language language) const;
    Failure mismatch() const;

private:
    /// The game that came with Palanca and has this very text.
    std::optional<GameFolder> modelOf(const QString& name) const;
    static QString properNameFor(const QString& name);

    const GameFolder& m_game;
    std::vector<GameFolder> m_shipped;
};

} // namespace palanca
