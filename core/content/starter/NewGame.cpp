#include "content/starter/NewGame.h"

#include "system/Files.h"
#include "system/Installation.h"
#include "system/Json.h"
#include "system/MediaNames.h"

#include <QDirIterator>

namespace palanca {

Result<GameFolder> NewGame::theTemplate() {
    return GameFolder::open(installation::shared("starter/template"));
}

Result<GameFolder> NewGame::create(const QString& path, const QString& title,
                                   const GameFolder& model, const QString& changes) {
    const QFileInfo place(path);
    const bool existed = place.exists();
    if (existed && !(place.isDir() && QDir(path).isEmpty(QDir::AllEntries | QDir::Hidden |
                                                         QDir::System | QDir::NoDotAndDotDot)))
        return Error{
            tr("“%1” already exists. A new game needs a new folder, or an empty one.").arg(path)};
    const Result<Contents> contents = contentsOf(model, changes);
    if (!contents) return contents.error();

    if (!QDir().mkpath(path)) return Error{tr("The folder “%1” cannot be made.").arg(path)};
    if (const Failure failure = fill(path, *contents, title)) {
        for (const auto& file : *contents) {
            const QString entry = path + '/' + file.first.section('/', 0, 0);
            if (!QFile::remove(entry)) QDir(entry).removeRecursively();
        }
        if (!existed) QDir(path).removeRecursively();
        return *failure;
    }
    return GameFolder::open(path);
}

/// Without hidden files, or links, which could bring along what is not the game's.
Result<NewGame::Contents> NewGame::contentsOf(const GameFolder& model, const QString& changes) {
    const QDir::Filters plain = QDir::Files | QDir::NoSymLinks;
    std::map<QString, QString> paths{{"game.cpp", model.sourcePath()}};
    for (QDirIterator file(model.path, plain, QDirIterator::Subdirectories);
         file.hasNext() && paths.size() <= mostFiles;) {
        const QString path = file.next();
        paths[QDir(model.path).relativeFilePath(path)] = path;
    }
    if (!changes.isEmpty())
        for (const QString& name : QDir(changes).entryList(mediaPatterns() << "game.cpp", plain))
            paths[name] = changes + '/' + name;

    qint64 bytes = 0;
    for (const auto& file : paths) bytes += QFileInfo(file.second).size();
    if (paths.size() > mostFiles || bytes > mostBytes)
        return Error{
            tr("“%1” is too large to copy: the limit is %2 files and %3 MiB.")
                .arg(model.path, QString::number(mostFiles), QString::number(mostBytes >> 20))};
    Contents contents;
    for (const auto& [name, path] : paths) {
        const Result<QByteArray> read = Files::read(path, mostBytes);
        if (!read) return read.error();
        contents[name] = *read;
    }
    return contents;
}

Failure NewGame::fill(const QString& path, const Contents& contents, const QString& title) {
    for (const auto& [name, bytes] : contents)
        if (Failure failure = Files::write(path + '/' + name, bytes)) return failure;
    return setTitle(path, title);
}

Failure NewGame::setTitle(const QString& path, const QString& title) {
    const QString manifestPath = path + "/game.json";
    Result<QJsonObject> manifest = QFile::exists(manifestPath)
                                       ? Json::read(manifestPath, GameFolder::newestVersion)
                                       : QJsonObject();
    if (!manifest) return manifest.error();
    manifest->insert("title", title);
    return Json::write(manifestPath, manifest->value("version").toInt(1), *manifest);
}

} // namespace palanca
