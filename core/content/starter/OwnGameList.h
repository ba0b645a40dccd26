#pragma once

#include "content/workspace/Workspace.h"

namespace palanca {

/// The games that have a card beside the stock ones: those that the learner made in the workspace,
/// and the other folders that they have agreed to run.
class OwnGameList {
    Q_DECLARE_TR_FUNCTIONS(OwnGameList)

public:
    static constexpr int longestTitle = 40;

    explicit OwnGameList(Workspace& workspace) : m_workspace(workspace) {}

    /// By title. One whose manifest has a mistake is among them, so that it never seems lost.
    std::vector<GameFolder> games() const;
    /// It is in the workspace.
    bool isOwn(const GameFolder& game) const;
    /// Not a folder of which the learner has only a copy: others may use it too.
    bool mayChange(const GameFolder& game) const;

    /// A copy of `model` as the learner has it now, with their changes.
    Result<GameFolder> create(const QString& title, const GameFolder& model);
    /// The game must not be open: in the workspace its folder takes the new name too.
    Result<GameFolder> rename(const GameFolder& game, const QString& title);
    /// Into the desktop's trash, with its history and scores. Nothing is ever deleted outright.
    Failure trash(const GameFolder& game);

    /// Takes the card from a folder from elsewhere, with the consent to run it.
    void forget(const GameFolder& game);

    /// `title` itself, or else with the first number that no game has after it.
    QString unusedTitle(const QString& title) const;

private:
    bool moveToTrash(const QString& folder) const;
    QString freePlaceFor(const QString& title, const QString& ownPlace = {}) const;
    static Result<QString> tidied(const QString& title);

    Workspace& m_workspace;
};

} // namespace palanca
