#include "engine/render/PictureStore.h"

#include "engine/render/AssetFile.h"
#include "engine/render/AssetWatcher.h"
#include "engine/render/PictureFile.h"

#include <utility>

namespace palanca {
namespace {

constexpr qsizetype pictureCacheBytes = qsizetype(256) << 20;
constexpr qsizetype maxPictureComplaints = 100; // a game can make up a new name every frame

} // namespace

PictureStore::PictureStore(QObject* parent) : QObject(parent), m_pictures(pictureCacheBytes) {}

PictureStore::~PictureStore() = default;

void PictureStore::setFolders(const QStringList& folders) {
    std::unique_lock lock(m_mutex);
    m_version++;
    m_folders = folders;
    m_pictures.clear();
    const QHash<QString, QString> complaints = std::exchange(m_unusable, {});
    if (m_watcher) m_watcher->setFolders(folders);
    lock.unlock();
    for (const QString& message : complaints) emit complaintDropped(message);
}

void PictureStore::followFiles() {
    m_watcher = std::make_unique<AssetWatcher>();
    setFolders(m_folders);
    connect(m_watcher.get(), &AssetWatcher::changed, this, [this](const QString& name) {
        forget(name);
        emit changed();
    });
}

void PictureStore::forget(const QString& name) {
    std::unique_lock lock(m_mutex);
    m_version++;
    m_pictures.remove(name);
    const QString message = m_unusable.take(name);
    lock.unlock();
    if (!message.isEmpty()) emit complaintDropped(message);
}

void PictureStore::follow(const QStringList& folders, const QString& name) {
    QMetaObject::invokeMethod(this, [this, name, stamp = AssetWatcher::stampOf(folders, name)] {
        m_watcher->followSince(name, stamp);
    });
}

QImage PictureStore::picture(const QString& name) {
    std::unique_lock lock(m_mutex);
    if (const QImage* known = m_pictures.object(name)) return *known;
    if (m_unusable.contains(name)) return {};
    const QStringList folders = m_folders;
    const int version = m_version;
    const bool mayComplain = m_unusable.size() < maxPictureComplaints;
    lock.unlock();

    if (m_watcher && mayComplain) follow(folders, name);
    const Result<QImage> loaded = load(folders, name);
    lock.lock();
    const bool isCurrent = version == m_version;
    if (loaded) {
        if (isCurrent) m_pictures.insert(name, new QImage(*loaded), loaded->sizeInBytes());
        return *loaded;
    }
    if (!isCurrent || !mayComplain) return {};
    m_unusable.insert(name, loaded.error().message);
    lock.unlock();
    emit unusable(loaded.error().message);
    return {};
}

Result<QImage> PictureStore::load(const QStringList& folders, const QString& name) {
    const auto bytes = readAsset(folders, name, qint64(PictureFile::maxMegabytes) << 20);
    if (const auto* problem = std::get_if<AssetProblem>(&bytes)) return explain(*problem, name);
    const Result<PictureFile> file = PictureFile::decode(std::get<QByteArray>(bytes), name);
    if (!file) return file.error();
    return file->image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Error PictureStore::explain(AssetProblem problem, const QString& name) {
    switch (problem) {
    case AssetProblem::Missing:
        return {tr("The picture “%1” is not in the game’s folder.").arg(name)};
    case AssetProblem::OutsideFolder:
        return {tr("The picture “%1” is outside the game’s folder. Copy it there to use it.")
                    .arg(name)};
    case AssetProblem::TooLarge: return PictureFile::tooLarge(name);
    case AssetProblem::Unreadable: break;
    }
    return {tr("The picture “%1” could not be opened. Check its permissions.").arg(name)};
}

} // namespace palanca
