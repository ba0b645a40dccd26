#include "engine/render/PictureStore.h"

#include "engine/render/AssetFile.h"
#include "engine/render/AssetWatcher.h"
#include "engine/render/Png.h"

namespace palanca {
namespace {

constexpr qsizetype pictureCacheBytes = qsizetype(256) << 20;
constexpr qsizetype maxPictureComplaints = 100; // a game can make up a new name every frame

} // namespace

PictureStore::PictureStore(QObject* parent) : QObject(parent), m_pictures(pictureCacheBytes) {}

PictureStore::~PictureStore() = default;

void PictureStore::setFolders(const QStringList& folders) {
    const std::scoped_lock lock(m_mutex);
    m_version++;
    m_folders = folders;
    m_pictures.clear();
    m_unusable.clear();
    if (m_watcher) m_watcher->setFolders(folders);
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
    const std::scoped_lock lock(m_mutex);
    m_version++;
    m_pictures.remove(name);
    m_unusable.remove(name);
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
    const auto loaded = load(folders, name);
    lock.lock();
    const bool isCurrent = version == m_version;
    if (const auto* image = std::get_if<QImage>(&loaded)) {
        if (isCurrent) m_pictures.insert(name, new QImage(*image), image->sizeInBytes());
        return *image;
    }
    if (!isCurrent || !mayComplain) return {};
    m_unusable.insert(name);
    lock.unlock();
    emit unusable(std::get<QString>(loaded).arg(name));
    return {};
}

/// The picture, or a message with a place for its name.
std::variant<QImage, QString> PictureStore::load(const QStringList& folders, const QString& name) {
    const auto file = readAsset(folders, name, qint64(maxFileMegabytes) << 20);
    if (const auto* problem = std::get_if<AssetProblem>(&file)) return explain(*problem);

    const QByteArray& bytes = std::get<QByteArray>(file);
    const QSize size = sizeOfPng(bytes);
    if (size.width() > maxSide || size.height() > maxSide) return explain(AssetProblem::TooLarge);

    const QImage image = size.isValid() ? decodePng(bytes) : QImage();
    if (image.isNull()) return tr("The picture “%1” is damaged, or is not a PNG file.");
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QString PictureStore::explain(AssetProblem problem) {
    switch (problem) {
    case AssetProblem::Missing: return tr("The picture “%1” is not in the game’s folder.");
    case AssetProblem::OutsideFolder:
        return tr("The picture “%1” is outside the game’s folder. Copy it there to use it.");
    case AssetProblem::TooLarge:
        return tr("The picture “%3” is too large. The limit is %1 × %1 pixels and %2 MB.")
            .arg(maxSide)
            .arg(maxFileMegabytes);
    case AssetProblem::Unreadable: break;
    }
    return tr("The picture “%1” could not be opened. Check its permissions.");
}

} // namespace palanca
