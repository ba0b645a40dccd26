#include "render/AssetFile.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace palanca {

std::variant<QByteArray, AssetProblem> readAsset(const QString& folder, const QString& name,
                                                 qint64 maxBytes) {
    if (folder.isEmpty()) return AssetProblem::Missing;
    if (QDir::isAbsolutePath(name) || QDir::cleanPath(name).startsWith(u"../"))
        return AssetProblem::OutsideFolder;

    const QString root = QFileInfo(folder).canonicalFilePath() + u'/';
    const QFileInfo info(QDir(folder).filePath(name));
    if (!info.isFile()) return AssetProblem::Missing;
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
