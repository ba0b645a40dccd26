#include "course/classroom/Download.h"

#include "content/workspace/Layout.h"
#include "course/classroom/LooseWork.h"
#include "course/classroom/Platforms.h"
#include "course/classroom/Unzip.h"

#include <QFileInfo>

namespace palanca {
namespace {

constexpr qint64 leastCostOfZip = 64 << 10; // so that thousands of empty ones pass the limit too

/// The one file with work in it, if it is a ZIP on the disk: a download that was left packed.
QString loneZipIn(const FileTree& tree) {
    QStringList work = tree.filesUnder({});
    work.removeIf([](const QString& path) {
        return !platforms::isArchive(path) && !platforms::isCode(path);
    });
    const bool isLone =
        work.size() == 1 && !work[0].contains('/') && work[0].endsWith(".zip", Qt::CaseInsensitive);
    return isLone ? work[0] : QString();
}

Result<FileTree> unzippedDownload(const FileTree& tree, const QString& path) {
    const auto& content = tree.entries().at(path).content;
    if (const auto* error = std::get_if<Error>(&content)) return *error;
    return Unzip::download(std::get<std::filesystem::path>(content));
}

FileTree withLoneZipUnpacked(FileTree tree) {
    const QString zip = loneZipIn(tree);
    if (zip.isEmpty()) return tree;
    const Result<FileTree> inner = unzippedDownload(tree, zip);
    if (!inner || inner->has(HandIn::manifestFile)) return tree;
    FileTree all;
    for (const auto& [path, file] : tree.entries())
        if (path != zip) all.add(path, file);
    for (const auto& [path, file] : inner->entries()) all.add(zip + '/' + path, file);
    return all;
}

void removeFolders(QStringList& folders, std::initializer_list<const char*> names) {
    for (const char* name : names) folders.removeAll(QString(name) + '/');
}

bool isTeachersGame(const FileTree& tree) {
    return tree.has(layout::sourceFile) &&
           (tree.has("exercises.en.md") || tree.has("exercises.es.md"));
}

} // namespace

Result<Download> Download::search(const QString& path, std::function<bool()> isCancelled) {
    if (!QFileInfo::exists(path))
        return Error{tr("There is no folder or ZIP file “%1”.").arg(path)};
    Result<FileTree> tree = treeAt(path);
    if (!tree) return Error{tr("“%1” cannot be opened. %2").arg(path, tree.error().message)};

    Download found;
    found.m_name = QFileInfo(QFileInfo(path).canonicalFilePath()).fileName();
    found.m_tree = std::make_shared<const FileTree>(std::move(*tree));
    found.m_isCancelled = std::move(isCancelled);
    if (!isTeachersGame(*found.m_tree)) found.searchFolder({*found.m_tree}, {});
    found.strays.removeIf([&found](const QString& stray) { return found.m_used.contains(stray); });
    if (found.deliveries.empty())
        return Error{tr("There are no hand-ins in “%1”. Their names end in .palanca.").arg(path)};
    return found;
}

Result<FileTree> Download::treeAt(const QString& path) {
    if (QFileInfo(path).isDir()) {
        Result<FileTree> tree = FileTree::ofFolder(path);
        return tree ? withLoneZipUnpacked(std::move(*tree)) : tree;
    }
    const FileTree file = FileTree::ofFile(path);
    if (platforms::isCode(path)) return file;
    const Result<FileTree> inner = unzippedDownload(file, file.entries().begin()->first);
    return inner && inner->has(HandIn::manifestFile) && platforms::isArchive(path) ? file : inner;
}

QString Download::Level::shown(const QString& place) const {
    return (zips + QStringList{place}).join('/');
}

void Download::searchFolder(const Level& level, const QString& folder) {
    if (m_isCancelled()) return;
    if (folder.count('/') > FileTree::deepestFolder)
        return refuse(level.shown(folder).chopped(1),
                      {tr("It lies more than %1 folders deep.").arg(FileTree::deepestFolder)});
    const bool isHandIn = level.tree.has(folder + HandIn::manifestFile);
    if (isHandIn || LooseWork::isWorkspace(level.tree, folder))
        return searchWork(level, folder,
                          isHandIn ? Delivery::Kind::HandIn : Delivery::Kind::Workspace);

    const QStringList files = level.tree.filesIn(folder);
    QStringList folders = level.tree.foldersIn(folder);
    if (files.isEmpty() && folders.isEmpty()) strays << level.shown(folder);
    for (const QString& name : files) searchFile(level, folder, name);
    if (files.contains(layout::sourceFile) &&
        (files.contains("game.json") || files.contains(layout::originalFile)))
        removeFolders(folders, {layout::history, layout::replaced, "solutions", "tasks"});
    for (const QString& name : std::as_const(folders)) searchFolder(level, folder + name);
}

void Download::searchFile(const Level& level, const QString& folder, const QString& name) {
    if (LooseWork::isGameCode(name))
        deliver(level, Delivery::Kind::Code, folder + name);
    else if (platforms::isArchive(name))
        searchZip(level, folder + name);
    else
        strays << level.shown(folder + name);
}

/// A workspace may hold a hand-in that was saved there, and other learners' workspaces.
void Download::searchWork(const Level& level, const QString& folder, Delivery::Kind kind) {
    deliver(level, kind, folder);
    for (const QString& name : level.tree.filesIn(folder))
        if (name != HandIn::manifestFile && name != layout::settingsFile)
            searchFile(level, folder, name);
    QStringList folders = level.tree.foldersIn(folder);
    removeFolders(folders,
                  {layout::stockGames, layout::ownGames, layout::keptFolders, layout::receivedGames,
                   layout::captures, layout::assigned, layout::marking, "progress", "recordings"});
    for (const QString& name : std::as_const(folders)) searchFolder(level, folder + name);
}

void Download::searchZip(const Level& level, const QString& path) {
    if (m_isCancelled()) return;
    if (level.zips.isEmpty()) m_unpacked = 0;
    if (level.zips.size() == deepestZip)
        return refuse(level.shown(path), {tr("It lies more than %1 ZIPs deep.").arg(deepestZip)});
    if (Failure failure = Archive::checkLimits(0, m_unpacked / deepestZip))
        return refuse(level.shown(path), *failure);
    const Result<FileTree> inner = Unzip::whole(level.tree, path);
    m_unpacked += inner ? leastCostOfZip : Archive::sizeLimit / 4;
    if (!inner) return refuse(level.shown(path), inner.error());
    for (const auto& entry : inner->entries()) m_unpacked += entry.second.size;

    const std::size_t before = deliveries.size();
    const qsizetype straysBefore = strays.size();
    searchFolder({*inner, level.zips + QStringList{path}}, {});
    if (deliveries.size() > before) return;
    strays.resize(straysBefore);
    refuse(level.shown(path), {tr("It holds no hand-in, workspace or game.cpp.")});
}

void Download::deliver(const Level& level, Delivery::Kind kind, const QString& place) {
    Delivery delivery{m_tree, level.zips, place, kind, level.shown(place)};
    if (delivery.file.endsWith('/')) delivery.file.chop(1);
    if (delivery.file.isEmpty()) delivery.file = m_name;
    if (const Result<HandIn> work = delivery.readFrom(level.tree)) {
        delivery.describe(*work);
        const HandedGame& game = work->games.front();
        const QString folder = level.shown(place.left(place.lastIndexOf('/') + 1));
        if (kind == Delivery::Kind::Code)
            for (const FileSet* part : {&game.files, &game.kept})
                for (const auto& file : *part) m_used << folder + file.first;
    } else {
        delivery.failure = work.error();
    }
    deliveries.push_back(delivery);
}

void Download::refuse(const QString& file, const Error& why) {
    deliveries.push_back({.download = m_tree, .file = file, .failure = why});
}

} // namespace palanca
