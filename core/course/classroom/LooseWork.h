#pragma once

#include "course/classroom/FileTree.h"
#include "course/classroom/HandIn.h"

namespace palanca {

/// Makes a hand-in of what a learner sent in place of one: a workspace, or a game's own files.
class LooseWork {
    Q_DECLARE_TR_FUNCTIONS(LooseWork)

public:
    static bool isWorkspace(const FileTree& tree, const QString& folder);
    static Result<HandIn> ofWorkspace(const FileTree& tree, const QString& folder);

    /// Whether a file of that name is a game's code, and not its bot, its checks or its past.
    static bool isGameCode(const QString& name);
    /// `shownPath` is `path` with any ZIPs that it lies in.
    static Result<HandIn> ofCode(const FileTree& tree, const QString& path,
                                 const QString& shownPath);
    /// The same for every copy of one game's code, as far as their paths tell.
    static QString gameNameOf(const QString& shownPath);

private:
    explicit LooseWork(const FileTree& tree) : m_tree(tree) {}

    Failure addSettings(HandIn& work, const QString& folder);
    Failure addStockGames(HandIn& work, const QString& folder);
    Failure addOtherGames(HandIn& work, const QString& folder);
    Failure addSource(HandedGame& game, const QString& path);
    /// What goes with the source, from the game's folder and from the one that keeps its progress.
    Failure complete(HandedGame& game, const QString& folder, const QString& keptFolder);
    Failure addFiles(FileSet& files, const QString& folder,
                     const std::function<bool(const QString&)>& isWanted);

    const FileTree& m_tree;
    Allowance m_allowance;
};

} // namespace palanca
