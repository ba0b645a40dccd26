#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace palanca {

/// Notices when another program writes, replaces, removes or creates a file that a game names.
class AssetWatcher : public QObject {
    Q_OBJECT

public:
    /// What tells one version of a file from the next.
    using Stamp = QList<qint64>;
    static Stamp stampOf(const QStringList& folders, const QString& name);

    AssetWatcher();

    /// Forgets every name.
    void setFolders(const QStringList& folders);
    /// Call it before reading the file, so that no change falls between the two.
    void follow(const QString& name) { followSince(name, stampOf(m_folders, name)); }
    /// For a file that another thread has read, having taken its stamp first.
    void followSince(const QString& name, const Stamp& stamp);

signals:
    /// Once the writing has stopped. That name is then no longer followed.
    void changed(const QString& name);

private:
    void watchPathsOf(const QString& name);
    void stopWatching();
    void compareStamps();

    QStringList m_folders;
    QHash<QString, Stamp> m_stamps; ///< by name
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace palanca
