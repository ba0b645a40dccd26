#include "content/workspace/Carrying.h"

#include "content/workspace/History.h"
#include "content/workspace/Layout.h"
#include "content/workspace/Merging.h"
#include "content/workspace/StoredObject.h"
#include "system/Files.h"
#include "system/Names.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace palanca::carrying {
namespace {

constexpr qint64 largestFileToCarry = 64 << 20; // more than any picture or sound that a game takes

struct DatedFile {
    QByteArray bytes;
    QDateTime time;
};

Result<DatedFile> readDated(const QString& path) {
    const Result<QByteArray> bytes = Files::read(path, largestFileToCarry);
    if (!bytes) return bytes.error();
    return DatedFile{*bytes, QFileInfo(path).lastModified()};
}

/// With the time of the work and not of the copy, which the next merge would take for newer work.
Failure writeDated(const QString& path, const DatedFile& file) {
    if (Failure failure = Files::write(path, file.bytes)) return failure;
    if (QFile written(path); written.open(QIODevice::Append))
        written.setFileTime(file.time, QFile::FileModificationTime);
    return std::nullopt;
}

/// By name, because the folder can hold other things too, such as other learners' workspaces.
QStringList workIn(const QDir& workspace) {
    QStringList names = workspace.entryList(layout::recordingPatterns(), QDir::Files);
    for (const char* part :
         {layout::keptFolders, layout::stockGames, layout::ownGames, layout::receivedGames,
          layout::assigned, layout::marking, layout::captures})
        for (QDirIterator file(workspace.filePath(part), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            names << workspace.relativeFilePath(file.next());
    // Histories come first, so that a version which is already in one is not kept again.
    std::stable_partition(names.begin(), names.end(), [](const QString& name) {
        return name.section('/', -2, -2) == layout::history;
    });
    return names;
}

/// Where the history is of the game that the file belongs to; empty if it belongs to none.
QString keptFolderOfFile(const QString& name) {
    const int depth = name.startsWith(QString(layout::receivedGames) + '/') ? 3 : 2;
    if (name.count('/') < depth) return {};
    const QString game = name.section('/', 0, depth - 1);
    return layout::isInWholeGame(name) ? keptFolderOf(game) : game;
}

Failure keepOnce(const History& history, const QByteArray& source) {
    for (const History::Version& version : history.versions()) {
        if (version.reason != History::Reason::Elsewhere) continue;
        if (const Result<QByteArray> kept = Files::read(version.path); kept && *kept == source)
            return std::nullopt;
    }
    return history.keep(source, History::Reason::Elsewhere);
}

/// Keeps the version of `name` that gave way.
Failure putAside(const QDir& workspace, const QString& name, const DatedFile& older) {
    const QFileInfo file(name);
    const QString kept = keptFolderOfFile(name);
    if (!kept.isEmpty() && file.fileName() == layout::sourceFile)
        return keepOnce(History(workspace.filePath(kept) + '/' + layout::history), older.bytes);

    const QDir folder(
        workspace.filePath(kept.isEmpty() ? file.path() : kept + '/' + layout::replaced));
    const QString stamp = older.time.toString("yyyyMMdd-hhmmss");
    for (int number = 1;; number++) {
        const QString path =
            folder.filePath(numberedName(stamp, '-', number) + '-' + file.fileName());
        if (!QFileInfo::exists(path)) return writeDated(path, older);
        if (const Result<DatedFile> there = readDated(path); there && there->bytes == older.bytes)
            return std::nullopt;
    }
}

Failure mergeProgress(const QString& from, const QString& to, bool isNewer) {
    StoredObject stored(to);
    stored.change([brought = StoredObject::peek(from), isNewer](QJsonObject& there) {
        there = isNewer ? merging::progress(brought, there) : merging::progress(there, brought);
    });
    return stored.save();
}

/// A copy's original goes with it, whichever original is the newer.
Failure carryOriginal(const QDir& from, const QDir& to, const QString& source) {
    const QString name = QFileInfo(source).path() + '/' + layout::originalFile;
    const Result<DatedFile> original = readDated(from.filePath(name));
    return original ? writeDated(to.filePath(name), *original) : std::nullopt;
}

/// For a file that differs between the two workspaces.
Failure mergeFile(const QDir& from, const QDir& to, const QString& name, const DatedFile& brought,
                  const DatedFile& there) {
    const bool isNewer = brought.time >= there.time;
    const auto is = [&name](const char* part) {
        return name == keptFolderOfFile(name) + '/' + part;
    };
    if (is(layout::progressFile))
        return mergeProgress(from.filePath(name), to.filePath(name), isNewer);
    if (is(layout::originalFile)) return std::nullopt;
    if (Failure failure = putAside(to, name, isNewer ? there : brought); failure || !isNewer)
        return failure;
    if (Failure failure = writeDated(to.filePath(name), brought)) return failure;
    return is(layout::sourceFile) ? carryOriginal(from, to, name) : std::nullopt;
}

} // namespace

QString keptFolderOf(const QString& gamePath) {
    // Two folders can have the same name.
    const QByteArray hash = QCryptographicHash::hash(gamePath.toUtf8(), QCryptographicHash::Sha256);
    return QString(layout::keptFolders) + '/' + QDir(gamePath).dirName().left(40) + '-' +
           QString::fromLatin1(hash.toHex().left(8));
}

Result<Carried> carry(const QString& fromFolder, const QString& toFolder, const QDateTime& since) {
    const QDir from(fromFolder);
    const QDir to(toFolder);
    int arrived = 0;
    Failure unread; // a failing disk must not hold back what can still be read
    for (const QString& name : workIn(from)) {
        if (since.isValid() && QFileInfo(from.filePath(name)).lastModified() < since) continue;
        const Result<DatedFile> brought = readDated(from.filePath(name));
        if (!brought) {
            unread = brought.error();
            continue;
        }
        const Result<DatedFile> there = readDated(to.filePath(name));
        if (!there && to.exists(name)) return there.error();
        if (there && there->bytes == brought->bytes) continue;
        if (const Failure failure = there ? mergeFile(from, to, name, *brought, *there)
                                          : writeDated(to.filePath(name), *brought))
            return *failure;
        arrived++;
    }
    return Carried{arrived, unread};
}

} // namespace palanca::carrying
