#include "course/classroom/LooseWork.h"

#include "content/workspace/Carrying.h"
#include "content/workspace/Layout.h"
#include "content/workspace/Workspace.h"
#include "course/classroom/Platforms.h"
#include "course/classroom/UsedFiles.h"
#include "system/Files.h"

#include <QRegularExpression>

namespace palanca {
namespace {

QString partOfWorkspace(const QString& workspace, const char* part) {
    return workspace + part + '/';
}

QString withoutPlatformLabel(const QString& name) {
    const std::optional<platforms::Label> label = platforms::labelOf(name);
    return label ? label->rest : name;
}

/// Canvas and macOS number a second copy with no brackets.
bool isCalledGame(const QString& name) {
    static const QRegularExpression game(R"(^game([- _]\d+)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return platforms::plainName(withoutPlatformLabel(name)).contains(game);
}

void takeUpManifest(HandedGame& game) {
    const QJsonObject manifest = jsonObjectIn(game.files, "game.json");
    const QJsonValue title = manifest["title"];
    const auto titleIn = [&title](const char* code) {
        return asPlainLine(title.toString(title[code].toString()), HandIn::longestName);
    };
    game.id = manifest["id"].toString(game.id);
    if (!(titleIn("en") + titleIn("es")).isEmpty()) game.title = {titleIn("en"), titleIn("es")};
}

HandedGame gameCalled(const QString& name) {
    const QString title = asPlainLine(name, HandIn::longestName);
    return {.name = name, .id = name, .title = {title, title}};
}

} // namespace

bool LooseWork::isWorkspace(const FileTree& tree, const QString& folder) {
    const auto holds = [&](const char* part, const char* file) {
        const QString games = partOfWorkspace(folder, part);
        return std::ranges::any_of(tree.foldersIn(games), [&](const QString& game) {
            return tree.has(games + game + file);
        });
    };
    const bool hasSettings = tree.has(folder + layout::settingsFile);
    return holds(layout::ownGames, layout::sourceFile) ||
           holds(layout::stockGames, layout::progressFile) ||
           holds(layout::keptFolders, layout::originalFile) ||
           holds(layout::stockGames, hasSettings ? layout::sourceFile : layout::originalFile) ||
           (hasSettings && holds(layout::keptFolders, layout::sourceFile));
}

Result<HandIn> LooseWork::ofWorkspace(const FileTree& tree, const QString& folder) {
    LooseWork reader(tree);
    HandIn work;
    if (Failure failure = reader.addSettings(work, folder)) return *failure;
    if (Failure failure = reader.addStockGames(work, folder)) return *failure;
    if (Failure failure = reader.addOtherGames(work, folder)) return *failure;
    if (work.games.empty()) return Error{tr("It is a workspace with no work in it.")};
    for (const HandedGame& game : work.games) work.saved = std::max(work.saved, game.edited);
    return work;
}

/// The learner's name, and the assignment that they opened last.
Failure LooseWork::addSettings(HandIn& work, const QString& folder) {
    static const QRegularExpression assigned(QString(R"(^%1/[^/]+\.json$)").arg(layout::assigned));
    const auto isWanted = [](const QString& name) {
        return name == layout::settingsFile || name.contains(assigned);
    };
    FileSet files;
    if (Failure failure = addFiles(files, folder, isWanted)) return failure;
    for (const auto& file : files) {
        const QJsonObject json = jsonObjectIn(files, file.first);
        if (file.first == layout::settingsFile)
            work.learner = asPlainLine(json[settings::learner.key].toString(), HandIn::longestName);
        else if (json["opened"].toString() > work.assignment.value("opened").toString())
            work.assignment = json;
    }
    return std::nullopt;
}

Failure LooseWork::addStockGames(HandIn& work, const QString& folder) {
    const QString games = partOfWorkspace(folder, layout::stockGames);
    for (const QString& name : m_tree.foldersIn(games)) {
        const std::optional<GameFolder> stock = GameFolder::stockWithId(name.chopped(1));
        if (!stock) continue;
        HandedGame game{stock->id, stock->id, true, stock->title};
        if (const QString path = games + name + layout::sourceFile; m_tree.has(path)) {
            if (Failure failure = addSource(game, path)) return failure;
        } else if (const Result<QByteArray> shipped = Files::read(stock->sourcePath())) {
            game.files[layout::sourceFile] = *shipped;
        } else {
            return shipped.error();
        }
        if (Failure failure = complete(game, games + name, games + name)) return failure;
        if (game.edited.isValid() || !game.kept.empty()) work.add(game);
    }
    return std::nullopt;
}

/// The learner's own, and their copies of a teacher's, which have lost its manifest.
Failure LooseWork::addOtherGames(HandIn& work, const QString& folder) {
    static const QRegularExpression hash("(-[0-9a-f]{8})?/$");
    for (const char* part : {layout::ownGames, layout::keptFolders}) {
        const bool isOwn = QByteArray(part) == layout::ownGames;
        for (const QString& name : m_tree.foldersIn(partOfWorkspace(folder, part))) {
            const QString place = partOfWorkspace(folder, part) + name;
            if (!m_tree.has(place + layout::sourceFile)) continue;
            HandedGame game = gameCalled(isOwn ? name.chopped(1) : QString(name).remove(hash));
            game.isBare = !isOwn;
            const QString kept =
                isOwn ? folder + carrying::keptFolderOf(part + ('/' + game.name)) + '/' : place;
            if (Failure failure = addSource(game, place + layout::sourceFile)) return failure;
            if (Failure failure = complete(game, place, kept)) return failure;
            work.add(game);
        }
    }
    return std::nullopt;
}

bool LooseWork::isGameCode(const QString& name) {
    static const QRegularExpression other(R"(^(bot|checks|original|left-in-folder)$|)"
                                          R"(\.(passed|worked|replaced|elsewhere)$)");
    return platforms::isCode(name) &&
           !platforms::plainName(withoutPlatformLabel(name)).contains(other);
}

QString LooseWork::gameNameOf(const QString& shownPath) {
    QStringList parts = shownPath.split('/');
    const QString file = parts.takeLast();
    if (!isCalledGame(file)) return platforms::plainName(withoutPlatformLabel(file));
    parts.removeIf(platforms::isNoOnes);
    const QString folder = withoutPlatformLabel(parts.value(parts.size() - 1));
    return folder.isEmpty() ? "game" : platforms::plainName(folder);
}

Result<HandIn> LooseWork::ofCode(const FileTree& tree, const QString& path,
                                 const QString& shownPath) {
    const QString file = path.section('/', -1);
    HandedGame game = gameCalled(gameNameOf(shownPath));
    const QString title = isCalledGame(file) && game.name != "game" ? game.name + '/' : QString();
    game.title = gameCalled(title + withoutPlatformLabel(file)).title;

    LooseWork reader(tree);
    if (Failure failure = reader.addSource(game, path)) return *failure;
    if (game.source().size() > Files::textLimit)
        return Error{tr("It is past the limit of 1 MiB for a game's code.")};
    // Beside a file with a platform's label lie other learners' files.
    if (const QString folder = path.chopped(file.size()); !platforms::labelOf(file))
        if (Failure failure = reader.complete(game, folder, folder)) return *failure;
    game.isBare = !game.files.contains("game.json");
    HandIn work{.learner = {}, .saved = game.edited};
    work.add(game);
    return work;
}

Failure LooseWork::addSource(HandedGame& game, const QString& path) {
    const Result<FileSet> source = m_allowance.read(m_tree, {}, {path});
    if (!source) return source.error();
    game.files[layout::sourceFile] = source->at(path);
    game.edited = m_tree.entries().at(path).modified;
    return std::nullopt;
}

Failure LooseWork::complete(HandedGame& game, const QString& folder, const QString& keptFolder) {
    const auto isKept = [](const QString& name) {
        return name != layout::sourceFile && HandedGame::isKept(name);
    };
    if (Failure failure = addFiles(game.kept, keptFolder, isKept)) return failure;
    if (!game.isStock)
        if (Failure failure = addFiles(game.files, folder, UsedFiles::isStandard)) return failure;
    UsedFiles used;
    used.learnFrom(game.files);
    used.learnFrom(game.kept);
    const auto isUsed = [&used](const QString& name) { return used.includes(name); };
    if (Failure failure = addFiles(game.files, folder, isUsed)) return failure;
    game.files = withPortableNames(game.files);
    game.kept = withPortableNames(game.kept);
    takeUpManifest(game);
    return std::nullopt;
}

Failure LooseWork::addFiles(FileSet& files, const QString& folder,
                            const std::function<bool(const QString&)>& isWanted) {
    QStringList names = m_tree.filesUnder(folder);
    names.removeIf([&](const QString& name) { return files.contains(name) || !isWanted(name); });
    Result<FileSet> read = m_allowance.read(m_tree, folder, names);
    if (!read) return read.error();
    files.merge(*read);
    return std::nullopt;
}

} // namespace palanca
