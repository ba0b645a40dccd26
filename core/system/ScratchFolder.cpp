#include "system/ScratchFolder.h"

#include "system/OperatingSystem.h"

#include <QDir>

namespace palanca {

QStringList ScratchFolder::places() {
    return QStringList{QDir::tempPath()} + os::foldersInMemory() + QStringList{os::cacheFolder()};
}

Result<ScratchFolder> ScratchFolder::holding(const std::map<QString, QByteArray>& files,
                                             const QStringList& places) {
    QString trouble;
    for (const QString& place : places) {
        ScratchFolder folder(place);
        trouble = folder.write(files);
        if (trouble.isEmpty()) return folder;
    }
    return Error::ofComputer(
        tr("This computer has nowhere to build the game: %1. Free some space on its disk, and try "
           "again.")
            .arg(trouble));
}

ScratchFolder::ScratchFolder(const QString& place)
    : m_folder(QDir(place).absoluteFilePath("palanca-scratch")) {}

/// Not saved as work is: waiting for the disk would be felt after every edit.
QString ScratchFolder::write(const std::map<QString, QByteArray>& files) const {
    if (!m_folder.isValid()) return m_folder.errorString();
    for (const auto& [name, bytes] : files) {
        QFile file(filePath(name));
        QFileInfo(file).dir().mkpath(".");
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
            return file.errorString();
    }
    return {};
}

} // namespace palanca
