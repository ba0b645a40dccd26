#include "engine/render/AssetWatcher.h"

#include "engine/render/AssetFile.h"

#include <QDateTime>
#include <QFileInfo>

#include <chrono>

namespace palanca {
namespace {

constexpr std::chrono::milliseconds assetQuietTime{150}; // so as not to read half a file

} // namespace

AssetWatcher::AssetWatcher() {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(assetQuietTime);
    connect(&m_quiet, &QTimer::timeout, this, &AssetWatcher::compareStamps);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_quiet.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_quiet.start(); });
}

void AssetWatcher::setFolders(const QStringList& folders) {
    m_folders = folders;
    m_stamps.clear();
    stopWatching();
}

void AssetWatcher::followSince(const QString& name, const Stamp& stamp) {
    if (m_stamps.contains(name)) return;
    watchPathsOf(name);
    m_stamps[name] = stamp;
    if (stampOf(m_folders, name) != stamp) m_quiet.start();
}

/// A file that is yet to come shows first as a change in the nearest folder that exists.
void AssetWatcher::watchPathsOf(const QString& name) {
    for (const QString& folder : std::as_const(m_folders)) {
        for (const QString& path : assetPaths(folder, name)) {
            QString above = QFileInfo(path).absolutePath();
            while (!QFileInfo::exists(above) && !QFileInfo(above).isRoot())
                above = QFileInfo(above).absolutePath();
            m_watcher.addPath(above);
            if (QFileInfo(path).isFile()) m_watcher.addPath(path);
        }
    }
}

void AssetWatcher::stopWatching() {
    const QStringList paths = m_watcher.files() + m_watcher.directories();
    if (!paths.isEmpty()) m_watcher.removePaths(paths);
}

/// A copy can keep a file's size and date, but not the time when its entry last changed.
AssetWatcher::Stamp AssetWatcher::stampOf(const QStringList& folders, const QString& name) {
    Stamp stamp;
    for (const QString& folder : folders)
        for (const QString& path : assetPaths(folder, name))
            if (const QFileInfo file(path); file.isFile())
                stamp << qint64(qHash(path)) << file.size()
                      << file.lastModified().toMSecsSinceEpoch()
                      << file.metadataChangeTime().toMSecsSinceEpoch();
    return stamp;
}

/// A watch stays with a file that is renamed away, so all of them are set afresh.
void AssetWatcher::compareStamps() {
    stopWatching();
    for (const QString& name : m_stamps.keys()) {
        watchPathsOf(name);
        if (stampOf(m_folders, name) == m_stamps.value(name)) continue;
        m_stamps.remove(name);
        emit changed(name);
    }
}

} // namespace palanca
