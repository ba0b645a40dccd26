#pragma once

#include "course/classroom/HandIn.h"
#include "course/classroom/Judge.h"

namespace palanca {

/// What there is to read of a game from elsewhere: all the code that could run, and its texts.
struct Reading {
    Q_DECLARE_TR_FUNCTIONS(Reading)

public:
    struct Item {
        QString label;
        std::string text;
        std::optional<std::string> comparedWith{}; ///< shows as the differences from this
        bool isMarkdown = false;
    };

    /// What a folder has to read, as if it had been handed in.
    static HandedGame ofFolder(const GameFolder& folder);

    /// Differences are from the judge's game that it is a version of, or else from the stock one.
    /// An original that came with the game could be made to hide anything.
    static std::vector<Item> itemsOf(const HandedGame& game, const std::vector<Judge>& judges,
                                     Language language);
};

} // namespace palanca
