#pragma once

#include <QCache>
#include <QImage>
#include <QObject>
#include <QSet>

#include <memory>
#include <variant>

namespace palanca {

class AssetWatcher;
enum class AssetProblem;

/// The PNG files of one game's folder, each read once.
class PictureStore : public QObject {
    Q_OBJECT

public:
    static constexpr int maxSide = 2048; ///< pixels; every OpenGL in use holds such a texture
    static constexpr int maxFileMegabytes = 16;

    explicit PictureStore(QObject* parent = nullptr);
    ~PictureStore() override;

    /// Forgets every picture and every complaint, even if the folder is the same.
    void setFolder(const QString& folder) { setFolders({folder}); }
    /// The same, with several to look in. The first that has a file wins.
    void setFolders(const QStringList& folders);
    /// From now on, a file that changes on the disk is read again.
    void followFiles();
    /// Null if the file is missing, broken, too large or outside the folder.
    QImage picture(const QString& name);

signals:
    /// Once for each file: its name, and what is wrong with it.
    void unusable(const QString& message);
    /// A picture that was asked for is no longer what it was.
    void changed();

private:
    std::variant<QImage, QString> load(const QString& name) const;
    static QString explain(AssetProblem problem);

    QStringList m_folders;
    QCache<QString, QImage> m_pictures;
    QSet<QString> m_unusable;
    std::unique_ptr<AssetWatcher> m_watcher;
};

} // namespace palanca
