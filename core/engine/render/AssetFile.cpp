#include "engine/render/AssetFile.h"

#include "system/Names.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace palanca {
namespace {

/// To QDir::isAbsolutePath(), a name that starts with a colon is absolute too.
bool leadsOutOfFolder(const QString& name) {
    return name.startsWith('/') || QDir::cleanPath(name).startsWith(u"../");
}

} // namespace

QStringList assetPaths(const QString& folder, const QString& name) {
    if (folder.isEmpty() || leadsOutOfFolder(name)) return {};
    const QString clean = QDir::cleanPath(name);
    QStringList paths{clean, distinctPath(clean), portablePath(clean)};
    paths.removeDuplicates();
    for (QString& path : paths) path.prepend(folder + '/');
    return paths;
}

std::variant<QByteArray, AssetProblem> readAsset(const QString& folder, const QString& name,
                                                 qint64 maxBytes) {
    if (folder.isEmpty()) return AssetProblem::Missing;
    if (leadsOutOfFolder(name)) return AssetProblem::OutsideFolder;

    const QString root = QFileInfo(folder).canonicalFilePath() + u'/';
    const QStringList paths = assetPaths(folder, name);
    const auto found =
        std::ranges::find_if(paths, [](const QString& path) { return QFileInfo(path).isFile(); });
    if (found == paths.end()) return AssetProblem::Missing;
    const QFileInfo info(*found);
    if (!info.canonicalFilePath().startsWith(root)) return AssetProblem::OutsideFolder;
    if (info.size() > maxBytes) return AssetProblem::TooLarge;

    QFile file(info.canonicalFilePath());
    if (!file.open(QIODevice::ReadOnly)) return AssetProblem::Unreadable;
    return file.read(info.size());
}

std::variant<QByteArray, AssetProblem> readAsset(const QStringList& folders, const QString& name,
                                                 qint64 maxBytes) {
    for (const QString& folder : folders) {
        auto file = readAsset(folder, name, maxBytes);
        const auto* problem = std::get_if<AssetProblem>(&file);
        if (!problem || *problem != AssetProblem::Missing) return file;
    }
    return AssetProblem::Missing;
}

} // namespace palanca
