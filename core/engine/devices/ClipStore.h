#pragma once

#include "engine/devices/Clip.h"
#include "system/Result.h"

#include <QCache>
#include <QHash>
#include <QObject>
#include <QSet>

#include <memory>

namespace palanca {

class AssetWatcher;
enum class AssetProblem;

/// The sound files of one game's folder, each read once.
class ClipStore : public QObject {
    Q_OBJECT

public:
    static constexpr int maxFileMegabytes = 60; ///< five minutes of a WAV file
    static Error tooLarge(const QString& name);
    static Error damaged(const QString& name);

    ClipStore();
    ~ClipStore() override;

    /// Forgets every clip and every complaint, even if the folder is the same.
    void setFolder(const QString& folder) { setFolders({folder}); }
    /// The same, with several to look in. The first that has a file wins.
    void setFolders(const QStringList& folders);
    /// From now on, a file that changes on the disk is read again.
    void followFiles();
    /// Null if the file is missing, broken, too large or outside the folder.
    std::shared_ptr<const Clip> clip(const QString& name);
    /// For a long one, whose fault only showed as it was played.
    void refuseAsDamaged(const QString& name) { refuse(name, damaged(name)); }

signals:
    /// Once for each file: its name, and what is wrong with it.
    void unusable(const QString& message);
    /// That message may no longer be true. If it is, it comes again at the file's next use.
    void complaintDropped(const QString& message);

private:
    Result<Clip> load(const QString& name) const;
    void refuse(const QString& name, const Error& error);
    void complain(const QString& name, const QString& message);
    static Error explain(AssetProblem problem, const QString& name);

    QStringList m_folders;
    QCache<QString, std::shared_ptr<const Clip>> m_clips;
    QHash<QString, QString> m_complaints; ///< what was said of each name
    QSet<QString> m_refused;              ///< those of them that are not read again
    std::unique_ptr<AssetWatcher> m_watcher;
};

} // namespace palanca
