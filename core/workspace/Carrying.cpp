#include "workspace/Carrying.h"

#include "base/Files.h"
#include "workspace/History.h"
#include "workspace/Layout.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace palanca::carrying {
namespace {

constexpr qint64 largestFileToCarry = 64 << 20; // more than any picture or sound that a game takes

/// By name, because the folder can hold other things too, such as other learners' workspaces.
QStringList workIn(const QDir& workspace) {
    QStringList names = workspace.entryList(layout::recordingPatterns(), QDir::Files);
    for (const char* part : {layout::stockGames, layout::ownGames, layout::receivedGames,
                             layout::keptFolders, layout::captures})
        for (QDirIterator file(workspace.filePath(part), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            names << workspace.relativeFilePath(file.next());
    return names;
}

History historyOfSource(const QDir& workspace, const QString& name) {
    const QString game = QFileInfo(name).path();
    const QString kept = layout::isInWholeGame(name) ? keptFolderOf(game) : game;
    return History(workspace.filePath(kept) + '/' + layout::history);
}

} // namespace

QString keptFolderOf(const QString& gamePath) {
    // Two folders can have the same name.
    const QByteArray hash = QCryptographicHash::hash(gamePath.toUtf8(), QCryptographicHash::Sha256);
    return QString(layout::keptFolders) + '/' + QDir(gamePath).dirName().left(40) + '-' +
           QString::fromLatin1(hash.toHex().left(8));
}

Result<int> carry(const QString& fromFolder, const QString& toFolder, const QDateTime& since) {
    const QDir from(fromFolder);
    const QDir to(toFolder);
    int arrived = 0;
    for (const QString& name : workIn(from)) {
        const QFileInfo file(from.filePath(name));
        const bool isThere = to.exists(name);
        if (isThere && file.fileName() != "game.cpp") continue;
        if (since.isValid() && file.lastModified() < since) continue;
        const Result<QByteArray> bytes = Files::read(file.filePath(), largestFileToCarry);
        const Result<QByteArray> theirs = Files::read(to.filePath(name));
        if (!bytes || (theirs && *theirs == *bytes)) continue;
        if (const Failure failure =
                isThere ? historyOfSource(to, name).keep(*bytes, History::Reason::Elsewhere)
                        : Files::write(to.filePath(name), *bytes))
            return *failure;
        arrived++;
    }
    return arrived;
}

} // namespace palanca::carrying
