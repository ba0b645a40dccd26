#pragma once

#include "system/Result.h"

#include <QCoreApplication>

#include <vector>

namespace palanca {

class Workspace;

struct Learner {
    QString name;    ///< empty for work done before anyone gave a name
    QString folder;  ///< their workspace
    QString drive{}; ///< the name of the USB stick that it is on, if it is on one
};

/// The people who share a login. Each has a workspace of their own under the login's.
class Learners {
    Q_DECLARE_TR_FUNCTIONS(Learners)

public:
    static constexpr int longestName = 60;

    explicit Learners(QString loginFolder) : m_loginFolder(std::move(loginFolder)) {}

    /// Whether anyone has been added, so that the window has to ask who is there.
    bool isShared() const { return !added().empty(); }
    /// In alphabetical order.
    std::vector<Learner> here() const;
    /// Whoever has that name already, in any case of letters, or else a new learner. Those
    /// `known` from elsewhere come before those here.
    Result<Learner> findOrAdd(const QString& typed, std::vector<Learner> known = {}) const;
    /// Gives that workspace's learner another name, unless it is someone else's here.
    Failure rename(Workspace& workspace, const QString& typed) const;

    /// The workspace that `folder` is or holds as Palanca, if there is one.
    static std::optional<Learner> foundIn(const QString& folder);
    /// Whoever made the game in that folder, if it is under a workspace's own/.
    static std::optional<Learner> makerOf(const QString& gamePath);
    /// The workspaces at the top of the drives that are plugged in.
    static std::vector<Learner> onDrives();

private:
    static Result<QString> nameFrom(const QString& typed);
    std::vector<Learner> added() const;

    QString m_loginFolder;
};

} // namespace palanca
