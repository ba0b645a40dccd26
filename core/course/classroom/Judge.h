#pragma once

#include "course/classroom/Archive.h"
#include "course/classroom/Likeness.h"
#include "course/exercise/Exercises.h"

namespace palanca {

/// A game of the teacher's: its exercises, and the files that check them.
struct Judge {
    Q_DECLARE_TR_FUNCTIONS(Judge)

public:
    /// By those of its exercises, or else by all.
    static Result<Judge> of(const GameFolder& game, const QStringList& only = {});
    /// For each of the games that has exercises.
    static Result<std::vector<Judge>> ofEach(const std::vector<GameFolder>& games);

    const GameFolder& game() const { return exercises.game(); }
    QByteArray source() const { return files.at("game.cpp"); }
    /// That of `ids[index]`.
    const Exercise& exercise(std::size_t index, Language language = Language::English) const;
    std::size_t count() const { return std::size_t(ids.size()); }
    int checkedCount() const; ///< without those that are marked by hand
    bool isByHand(std::size_t index) const {
        return exercise(index).kind == Exercise::Kind::ByHand;
    }

    Exercises exercises;
    QStringList ids{}; ///< of the exercises that count, in the game's order
    FileSet files{};
    Likeness likeness{};
    Likeness finishedLikeness{}; ///< with its tasks done, if they build on each other
    bool isStockGame = false; ///< it is one, or a copy of its folder in which nothing has changed
    bool isBrief = false;     ///< a table gives it one column, and not some for each exercise
};

} // namespace palanca
