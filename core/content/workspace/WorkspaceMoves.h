#pragma once

#include "content/workspace/StoredObject.h"

#include <QDateTime>

#include <map>

namespace palanca {

/// What this computer remembers of workspaces that were moved, each by the absolute path of the
/// folder that it began in.
class WorkspaceMoves {
public:
    WorkspaceMoves();

    /// Empty if it was never moved.
    QString destinationOf(const QString& home) const;
    /// The homes that were opened while their destination was missing, and since when.
    std::map<QString, QDateTime> missed() const;

    void noteMoved(const QString& home, const QString& destination);
    /// The first time stands until it is forgotten.
    void noteMissed(const QString& home);
    void forgetMissed(const QString& home);
    /// What was noted holds in memory until this succeeds.
    Failure save() { return m_stored.save(); }

private:
    StoredObject m_stored;
};

} // namespace palanca
