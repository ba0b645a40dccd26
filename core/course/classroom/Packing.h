#pragma once

#include "content/workspace/Workspace.h"
#include "course/classroom/HandIn.h"

namespace palanca {

/// Gathers a learner's work from the disk.
class Packing {
    Q_DECLARE_TR_FUNCTIONS(Packing)

public:
    /// The games that may hold work of the learner's: the chapters and stock games, their own, and
    /// the folders that they agreed to run, apart from other people's hand-ins.
    static std::vector<GameFolder> gamesOf(const Workspace& workspace);

    /// False for a game that the learner has only opened.
    static bool hasWorkOn(const Workspace& workspace, const GameFolder& game);

    /// Of those games, the ones that were worked on, with only the files that they use. It is an
    /// error if there is nothing to hand in.
    static Result<HandIn> pack(const Workspace& workspace, const std::vector<GameFolder>& games,
                               const QString& learner);

    /// The files of a folder that a game can have a use for. Links and hidden files are left out.
    static Result<FileSet> filesOf(const GameFolder& game);

private:
    Result<HandedGame> gather(const Workspace& workspace, const GameFolder& game);
    Result<FileSet> readAll(const QString& folder, const QStringList& names);

    std::size_t m_files = 0;
    qint64 m_bytes = 0;
};

} // namespace palanca
