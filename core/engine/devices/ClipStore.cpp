#include "engine/devices/ClipStore.h"

#include "engine/render/AssetFile.h"
#include "engine/render/AssetWatcher.h"

#include <utility>

namespace palanca {
namespace {

constexpr qsizetype clipCacheSamples = qsizetype(32) << 20;
constexpr qsizetype clipOverheadSamples = 1000; // so that a streamed one counts too
constexpr qsizetype maxClipComplaints = 100;    // a game can make up a new name every tick

} // namespace

ClipStore::ClipStore() : m_clips(clipCacheSamples) {}

ClipStore::~ClipStore() = default;

void ClipStore::setFolders(const QStringList& folders) {
    m_folders = folders;
    m_clips.clear();
    m_refused.clear();
    if (m_watcher) m_watcher->setFolders(folders);
    for (const QString& message : std::exchange(m_complaints, {})) emit complaintDropped(message);
}

void ClipStore::followFiles() {
    m_watcher = std::make_unique<AssetWatcher>();
    setFolders(m_folders);
    connect(m_watcher.get(), &AssetWatcher::changed, this, [this](const QString& name) {
        m_clips.remove(name);
        m_refused.remove(name);
        if (m_complaints.contains(name)) emit complaintDropped(m_complaints.take(name));
    });
}

std::shared_ptr<const Clip> ClipStore::clip(const QString& name) {
    if (const auto* known = m_clips.object(name)) return *known;
    if (m_refused.contains(name)) return nullptr;

    if (m_watcher && m_complaints.size() < maxClipComplaints) m_watcher->follow(name);
    Result<Clip> loaded = load(name);
    if (!loaded) {
        refuse(name, loaded.error());
        return nullptr;
    }
    if (loaded->isCutShort)
        complain(name, tr("The sound “%1” is cut short, so only its start plays. Copy or download "
                          "it again.")
                           .arg(name));
    auto clip = std::make_shared<const Clip>(std::move(*loaded));
    m_clips.insert(name, new std::shared_ptr(clip),
                   std::ssize(clip->samples) + clipOverheadSamples);
    return clip;
}

Result<Clip> ClipStore::load(const QString& name) const {
    const auto path = findAsset(m_folders, name, qint64(maxFileMegabytes) << 20);
    if (const auto* problem = std::get_if<AssetProblem>(&path)) return explain(*problem, name);
    if (std::optional<Clip> clip = Clip::read(std::get<QString>(path))) return std::move(*clip);
    return damaged(name);
}

void ClipStore::refuse(const QString& name, const Error& error) {
    m_clips.remove(name);
    complain(name, error.message);
    if (m_complaints.contains(name)) m_refused.insert(name);
}

void ClipStore::complain(const QString& name, const QString& message) {
    if (m_complaints.contains(name) || m_complaints.size() >= maxClipComplaints) return;
    m_complaints.insert(name, message);
    emit unusable(message);
}

Error ClipStore::tooLarge(const QString& name) {
    return {tr("The sound “%2” is too large. The limit is %1 MB.").arg(maxFileMegabytes).arg(name)};
}

Error ClipStore::damaged(const QString& name) {
    return {tr("The sound “%1” is damaged, or is not a WAV, OGG, MP3 or FLAC file.").arg(name)};
}

Error ClipStore::explain(AssetProblem problem, const QString& name) {
    switch (problem) {
    case AssetProblem::Missing:
        return {tr("The sound “%1” is not in the game’s folder.").arg(name)};
    case AssetProblem::OutsideFolder:
        return {
            tr("The sound “%1” is outside the game’s folder. Copy it there to use it.").arg(name)};
    case AssetProblem::TooLarge: return tooLarge(name);
    case AssetProblem::Unreadable: break;
    }
    return {tr("The sound “%1” could not be opened. Check its permissions.").arg(name)};
}

} // namespace palanca
