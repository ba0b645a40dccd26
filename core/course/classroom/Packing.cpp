#include "course/classroom/Packing.h"

#include "content/workspace/Consent.h"
#include "content/workspace/Layout.h"
#include "content/workspace/SourceFile.h"
#include "course/classroom/UsedFiles.h"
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
    names.removeIf([](const QString& name) {
        const bool passed = name.startsWith("history/") && name.endsWith(".passed.cpp");
        return !passed && name != "game.cpp" && name != "original.cpp" && name != "progress.json" &&
               name != layout::leftInFolderFile;
    });
    return names;
}

/// What the code spells out may lie deeper than the search goes, or behind a link in the folder.
QStringList usedFileNames(const QString& folder, const UsedFiles& used) {
    QStringList names = gameFileNames(folder);
    names.removeIf([&used](const QString& name) { return !used.includes(name); });
    const QString root = QFileInfo(folder).canonicalFilePath() + '/';
    for (const QString& name : used.spelledOut()) {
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

QString unusedGameName(const HandIn& handIn, const GameFolder& game) {
    const QString wanted = portableName(asFileName(QDir(game.path).dirName()));
    QString name = wanted;
    const auto isTaken = [&name](const HandedGame& other) {
        return other.name.compare(name, Qt::CaseInsensitive) == 0;
    };
    for (int number = 2; std::ranges::any_of(handIn.games, isTaken); number++)
        name = numberedName(wanted, '-', number);
    return name;
}

} // namespace

std::vector<GameFolder> Packing::gamesOf(const Workspace& workspace) {
    const QString received = workspace.receivedFolder();
    const QString theirs = workspace.receivedFolder(workspace.get(settings::learner));
    std::vector<GameFolder> games = GameFolder::stock();
    for (const GameFolder& game : consent::games(workspace))
        if (!game.isInside(received) || game.isInside(theirs)) games.push_back(game);
    return games;
}

Result<HandIn> Packing::pack(const Workspace& workspace, const std::vector<GameFolder>& games,
                             const QString& learner) {
    Packing packing;
    HandIn handIn{.learner = learner, .saved = QDateTime::currentDateTimeUtc()};
    for (const GameFolder& game : games) {
        if (game.isStock && keptFileNames(workspace.folderOf(game)).isEmpty()) continue;
        Result<HandedGame> handed = packing.gather(workspace, game);
        if (!handed) return handed.error();
        handed->name = unusedGameName(handIn, game);
        handIn.games.push_back(std::move(*handed));
    }
    if (handIn.games.empty())
        return Error{
            tr("There is nothing to hand in yet. Open a game and change something first.")};
    const Result<FileSet> recordings =
        packing.readAll(workspace.folder(), savedRecordingNames(workspace.folder()));
    if (!recordings) return recordings.error();
    handIn.recordings = *recordings;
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
    HandedGame handed{.id = game.id,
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
            return Error{failure->message + ' ' + tr("The limit was passed at “%1”.").arg(path)};
        const Result<QByteArray> bytes = Files::read(path, Archive::sizeLimit);
        if (!bytes) return bytes.error();
        files[name] = *bytes;
    }
    return files;
}

} // namespace palanca
