#include "course/classroom/Packing.h"

#include "content/workspace/Consent.h"
#include "content/workspace/Layout.h"
#include "content/workspace/SourceFile.h"
#include "content/workspace/StoredObject.h"
#include "course/classroom/UsedFiles.h"
#include "course/setwork/AssignedWork.h"
#include "system/Files.h"
#include "system/MediaNames.h"
#include "system/Names.h"

#include <QDir>

namespace palanca {
namespace {

constexpr int deepestPackedFolder = 2;

/// A game.cpp may lie among the downloads, and those are not part of the game.
QStringList gameFileNames(const QString& path, int depth = 0) {
    const QDir folder(path);
    QStringList names =
        folder.entryList(mediaPatterns() + QStringList{"*.cpp", "*.json", "*.md", "*.txt",
                                                       "*.input", "*.edits", "*.svg"},
                         QDir::Files | QDir::NoSymLinks);
    if (depth == deepestPackedFolder) return names;
    for (const QString& inner :
         folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        for (const QString& name : gameFileNames(folder.filePath(inner), depth + 1))
            names << inner + '/' + name;
    return names;
}

QStringList standardFileNames(const GameFolder& game) {
    QStringList names = game.isStock ? QStringList() : gameFileNames(game.path);
    names.removeIf([](const QString& name) { return !UsedFiles::isStandard(name); });
    return names << "game.cpp"; // it may be a link within the folder
}

/// Of what the workspace remembers about a game, all but its pictures and sounds.
QStringList keptFileNames(const QString& keptFolder) {
    QStringList names = gameFileNames(keptFolder);
    names.removeIf(std::not_fn(HandedGame::isKept));
    return names;
}

/// What the code spells out may lie deeper than the search goes, or behind a link in the folder.
QStringList usedFileNames(const QString& folder, const UsedFiles& used) {
    QStringList names = gameFileNames(folder);
    names.removeIf([&used](const QString& name) { return !used.includes(name); });
    const QString root = QFileInfo(folder).canonicalFilePath() + '/';
    for (QString name : used.spelledOut()) {
        if (!names.contains(name)) name.replace('\\', '/');
        const QFileInfo file(folder + '/' + name);
        if (!name.startsWith('/') && !name.startsWith("../") && file.isFile() &&
            file.canonicalFilePath().startsWith(root) && !names.contains(name, Qt::CaseInsensitive))
            names << name;
    }
    return names;
}

QStringList savedRecordingNames(const QString& path) {
    QStringList names =
        QDir(path).entryList(layout::recordingPatterns(), QDir::Files | QDir::NoSymLinks);
    names.removeIf([&path](const QString& name) {
        QFile file(path + '/' + name);
        return hasSuffix(name, "txt") &&
               !(file.open(QIODevice::ReadOnly) && file.read(16).contains("# ticks "));
    });
    return names;
}

} // namespace

std::vector<GameFolder> Packing::gamesOf(const Workspace& workspace) {
    const QString received = workspace.receivedFolder();
    const auto isTheirs = [&workspace](const GameFolder& game) {
        return std::ranges::any_of(workspace.learnersNames(), [&](const QString& name) {
            return game.isInside(workspace.receivedFolder(name));
        });
    };
    std::vector<GameFolder> games = GameFolder::shipped();
    for (const GameFolder& game : consent::games(workspace))
        if (!game.isInside(received) || isTheirs(game)) games.push_back(game);
    return games;
}

/// A score or a page of a stock game goes along, for another computer. Those of a folder from
/// elsewhere would bring the whole folder, which may be a classmate's.
bool Packing::hasWorkOn(const Workspace& workspace, const GameFolder& game) {
    if (game.isInside(workspace.ownFolder()) || game.isInside(workspace.receivedFolder()))
        return true;
    const QDir kept(workspace.folderOf(game));
    const QJsonObject progress = StoredObject::peek(kept.filePath(layout::progressFile));
    if (!progress["exercises"].toObject().isEmpty()) return true;
    if (game.isStock && (progress["page"].toInt() > 0 || progress.contains("best"))) return true;

    const auto textOf = [&](const char* name) {
        return Files::readText(kept.exists(name) ? kept.filePath(name) : game.sourcePath());
    };
    const Result<std::string> original = textOf(layout::originalFile);
    const Result<std::string> latest = SourceFile::isEditedInPlace(workspace, game)
                                           ? Files::readText(game.sourcePath())
                                           : textOf(layout::sourceFile);
    const auto isAsset = [](const QString& name) {
        return name != layout::sourceFile && HandedGame::isCodeOrAsset(name);
    };
    return !original || !latest || *original != *latest ||
           !QDir(kept.filePath(layout::history)).entryList({"*.passed.cpp"}).isEmpty() ||
           std::ranges::any_of(kept.entryList(QDir::Files), isAsset);
}

Result<HandIn> Packing::pack(const Workspace& workspace, const std::vector<GameFolder>& games,
                             const QString& learner) {
    Packing packing;
    HandIn handIn{.learner = learner, .saved = QDateTime::currentDateTimeUtc()};
    for (const GameFolder& game : games) {
        if (!hasWorkOn(workspace, game)) continue;
        Result<HandedGame> handed = packing.gather(workspace, game);
        if (!handed) return handed.error();
        handIn.add(std::move(*handed));
    }
    if (handIn.games.empty())
        return Error{
            tr("There is nothing to hand in yet. Open a game and change something first.")};
    const Result<FileSet> recordings =
        packing.readAll(workspace.folder(), savedRecordingNames(workspace.folder()));
    if (!recordings) return recordings.error();
    handIn.recordings = *recordings;
    if (const std::vector<AssignedWork> assigned = AssignedWork::read(workspace); !assigned.empty())
        handIn.assignment = assigned.front().work.toJson();
    return handIn;
}

Result<FileSet> Packing::filesOf(const GameFolder& game) {
    QStringList names = gameFileNames(game.path);
    if (!names.contains("game.cpp")) names << "game.cpp"; // it may be a link within the folder
    return Packing().readAll(game.path, names);
}

Result<HandedGame> Packing::gather(const Workspace& workspace, const GameFolder& game) {
    const QString keptFolder = workspace.folderOf(game);
    Result<FileSet> files = readAll(game.path, standardFileNames(game));
    if (!files) return files.error();
    QStringList keptNames = keptFileNames(keptFolder);
    if (SourceFile::isEditedInPlace(workspace, game)) keptNames.removeAll("game.cpp");
    Result<FileSet> kept = readAll(keptFolder, keptNames);
    if (!kept) return kept.error();

    UsedFiles used;
    used.learnFrom(*files);
    used.learnFrom(*kept);
    for (auto [folder, into] : {std::pair{game.path, &*files}, std::pair{keptFolder, &*kept}}) {
        if (game.isStock && folder == game.path) continue;
        Result<FileSet> named = readAll(folder, usedFileNames(folder, used));
        if (!named) return named.error();
        into->merge(*named);
    }

    const QString source =
        kept->contains("game.cpp") ? keptFolder + "/game.cpp" : game.sourcePath();
    HandedGame handed{.name = QDir(game.path).dirName(),
                      .id = game.id,
                      .isStock = game.isStock,
                      .title = game.title,
                      .edited = game.isStock && source == game.sourcePath()
                                    ? QDateTime()
                                    : QFileInfo(source).lastModified(),
                      .files = *files};
    for (const auto& [name, bytes] : *kept)
        (HandedGame::isCodeOrAsset(name) ? handed.files : handed.kept)[name] = bytes;
    return handed;
}

/// Counts all that it has read, to refuse too much before reading it.
Result<FileSet> Packing::readAll(const QString& folder, const QStringList& names) {
    FileSet files;
    for (const QString& name : names) {
        if (files.contains(name)) continue;
        const QString path = folder + '/' + name;
        m_bytes += QFileInfo(path).size();
        if (const Failure failure = Archive::checkLimits(++m_files, m_bytes))
            return Error{tr("The hand-in cannot take “%1”. %2").arg(path, failure->message)};
        const Result<QByteArray> bytes = Files::read(path, Archive::sizeLimit);
        if (!bytes) return bytes.error();
        files[name] = *bytes;
    }
    return files;
}

} // namespace palanca
