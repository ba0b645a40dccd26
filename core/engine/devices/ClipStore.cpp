#include "engine/devices/ClipStore.h"

#include "engine/render/AssetFile.h"
#include "engine/render/AssetWatcher.h"

namespace palanca {
namespace {

constexpr qsizetype clipCacheSamples = qsizetype(32) << 20;
constexpr qsizetype maxClipComplaints = 100; // a game can make up a new name every tick

} // namespace

ClipStore::ClipStore() : m_clips(clipCacheSamples) {}

ClipStore::~ClipStore() = default;

void ClipStore::setFolders(const QStringList& folders) {
    m_folders = folders;
    m_clips.clear();
    m_unusable.clear();
    if (m_watcher) m_watcher->setFolders(folders);
}

void ClipStore::followFiles() {
    m_watcher = std::make_unique<AssetWatcher>();
    setFolders(m_folders);
    connect(m_watcher.get(), &AssetWatcher::changed, this, [this](const QString& name) {
        m_clips.remove(name);
        m_unusable.remove(name);
    });
}

std::shared_ptr<const Clip> ClipStore::clip(const QString& name) {
    if (const auto* known = m_clips.object(name)) return *known;
    if (m_unusable.contains(name)) return nullptr;

    if (m_watcher && m_unusable.size() < maxClipComplaints) m_watcher->follow(name);
    auto loaded = load(name);
    if (auto* decoded = std::get_if<Clip>(&loaded)) {
        auto clip = std::make_shared<const Clip>(std::move(*decoded));
        m_clips.insert(name, new std::shared_ptr(clip), std::ssize(clip->samples));
        return clip;
    }
    if (m_unusable.size() < maxClipComplaints) {
        m_unusable.insert(name);
        emit unusable(std::get<QString>(loaded).arg(name));
    }
    return nullptr;
}

/// The clip, or a message with a place for its name.
std::variant<Clip, QString> ClipStore::load(const QString& name) const {
    const auto file = readAsset(m_folders, name, qint64(maxFileMegabytes) << 20);
    if (const auto* problem = std::get_if<AssetProblem>(&file)) return explain(*problem);
    if (auto clip = decodeWav(std::get<QByteArray>(file))) return std::move(*clip);
    return tr("The sound “%1” is damaged, or is not a WAV file.");
}

QString ClipStore::explain(AssetProblem problem) {
    switch (problem) {
    case AssetProblem::Missing: return tr("The sound “%1” is not in the game’s folder.");
    case AssetProblem::OutsideFolder:
        return tr("The sound “%1” is outside the game’s folder. Copy it there to use it.");
    case AssetProblem::TooLarge:
        return tr("The sound “%2” is too large. The limit is %1 MB.").arg(maxFileMegabytes);
    case AssetProblem::Unreadable: break;
    }
    return tr("The sound “%1” could not be opened. Check its permissions.");
}

} // namespace palanca
