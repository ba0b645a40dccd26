#pragma once

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace palanca {

/// Notices when another program writes, replaces, removes or creates a file that a game names.
class AssetWatcher : public QObject {
    Q_OBJECT

public:
    AssetWatcher();

    /// Forgets every name.
    void setFolders(const QStringList& folders);
    /// Call it before reading the file, so that no change falls between the two.
    void follow(const QString& name);

signals:
    /// Once the writing has stopped. That name is then no longer followed.
    void changed(const QString& name);

private:
    void watchPathsOf(const QString& name);
    void stopWatching();
    QList<qint64> stampOf(const QString& name) const;
    void compareStamps();

    QStringList m_folders;
    QHash<QString, QList<qint64>> m_stamps; ///< by name
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
};

} // namespace palanca
