#pragma once

#include "content/workspace/Workspace.h"
#include "course/setwork/SetWork.h"

#include <QDateTime>

namespace palanca {

/// An assignment that a learner has opened, as their workspace keeps it.
struct AssignedWork {
    struct Task {
        QString id;
        Bilingual title{};
        bool isDone = false;
    };
    /// How far the learner is with one part.
    struct Standing {
        Bilingual title;
        Result<GameFolder> game = Error{};
        std::vector<Task> exercises{};
    };

    /// The one that was opened last comes first.
    static std::vector<AssignedWork> read(const Workspace& workspace);
    /// The latest of which that game is a part.
    static std::optional<AssignedWork> about(const Workspace& workspace, const GameFolder& game);

    /// Gives each exercise of that game the rule of the latest assignment that sets it, or else the
    /// usual one.
    static void ruleOnSolutions(Workspace& workspace, const GameFolder& game);

    /// Keeps it and unpacks the teacher's lessons, in place of an earlier form of it. It gives no
    /// consent to run them, and touches none of the learner's work.
    static Result<AssignedWork> take(Workspace& workspace, const SetWork& work);
    /// Makes it the one that was opened last, which is the one that a hand-in names.
    Failure putFirst(const Workspace& workspace);
    /// Takes it off the learner's list. Its lessons stay, with the work on them.
    Failure putAway(const Workspace& workspace) const;

    /// One for each part.
    std::vector<Standing> standings(const Workspace& workspace) const;
    Result<GameFolder> gameOf(const Workspace& workspace, const SetWork::Part& part) const;
    /// Null if that game is not part of it.
    const SetWork::Part* partFor(const Workspace& workspace, const GameFolder& game) const;

    SetWork work; ///< without the lessons' files
    QDateTime opened{};
    std::map<QString, QString> folders{}; ///< the names of the lessons' folders, by their ids
};

} // namespace palanca
