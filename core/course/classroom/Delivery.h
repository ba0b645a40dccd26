#pragma once

#include "course/classroom/FileTree.h"
#include "course/classroom/HandIn.h"
#include "course/classroom/Likeness.h"

#include <memory>

namespace palanca {

/// One piece of work in a class's download. It holds only the way to it, since a whole class may
/// not fit in memory.
struct Delivery {
    enum class Kind { HandIn, Workspace, Code };

    /// It blocks, and any thread may call it.
    Result<HandIn> read() const;
    /// From the files of the innermost ZIP, which the caller has unpacked.
    Result<HandIn> readFrom(const FileTree& innermost) const;
    /// Notes who made it and when, and what sets it apart.
    void describe(const HandIn& work);

    std::shared_ptr<const FileTree> download;
    QStringList zips{}; ///< the path of each in the one before
    QString place{};    ///< in the last of those
    Kind kind = Kind::HandIn;
    QString file{}; ///< the whole way, to show

    Failure failure{}; ///< if it has one, nothing below is known
    QString learner{}; ///< the name inside, if there is one
    QDateTime saved{};
    QByteArray digest{};   ///< the same for the same work, however it was packed
    QStringList passes{};  ///< the names of the versions that passed an exercise, which are times
    QStringList gameIds{}; ///< those that were drawn at random
    Likeness likeness{};   ///< of a Code
};

} // namespace palanca
