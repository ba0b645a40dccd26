#pragma once

#include "engine/render/PictureParts.h"
#include "system/Result.h"

#include <QCache>
#include <QHash>
#include <QImage>
#include <QObject>

#include <memory>
#include <mutex>

namespace palanca {

class AssetWatcher;
enum class AssetProblem;

/// The pictures of one game's folder, each read once.
class PictureStore : public QObject {
    Q_OBJECT

public:
    explicit PictureStore(QObject* parent = nullptr);
    ~PictureStore() override;

    /// Forgets every picture and every complaint, even if the folder is the same.
    void setFolder(const QString& folder) { setFolders({folder}); }
    /// The same, with several to look in. The first that has a file wins.
    void setFolders(const QStringList& folders);
    /// From now on, a file that changes on the disk is read again. Call it before drawing.
    void followFiles();
    /// Null if the file is missing, broken, too large or outside the folder. Any thread may ask.
    QImage picture(const QString& name);
    PictureParts& parts() { return m_parts; }

signals:
    /// Once for each file: its name, and what is wrong with it.
    void unusable(const QString& message);
    /// That message may no longer be true. If it is, it comes again at the file's next use.
    void complaintDropped(const QString& message);
    /// A picture that was asked for is no longer what it was.
    void changed();

private:
    void follow(const QStringList& folders, const QString& name);
    void forget(const QString& name);
    static Result<QImage> load(const QStringList& folders, const QString& name);
    static Error explain(AssetProblem problem, const QString& name);

    std::mutex m_mutex; ///< for the next four, and never held while a file is read
    int m_version = 0;  ///< grows whenever something is forgotten
    QStringList m_folders;
    QCache<QString, QImage> m_pictures;
    QHash<QString, QString> m_unusable; ///< what was said of each name
    std::unique_ptr<AssetWatcher> m_watcher;
    PictureParts m_parts;
};

} // namespace palanca
