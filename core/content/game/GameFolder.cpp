#include "content/game/GameFolder.h"

#include "content/game/CourseFolder.h"
#include "content/game/FolderText.h"
#include "engine/run/InputFile.h"
#include "system/Files.h"
#include "system/Installation.h"
#include "system/Json.h"
#include "system/Nearest.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace palanca {
namespace {

constexpr int newestApiLevel = 1;

} // namespace

Bilingual bilingualFrom(const QJsonValue& value) {
    if (value.isString()) return {value.toString(), value.toString()};
    return {value["en"].toString(), value["es"].toString()};
}

QJsonObject jsonOfBilingual(const Bilingual& text) {
    return {{"en", text.english}, {"es", text.spanish}};
}

Result<GameFolder> GameFolder::open(const QString& path) {
    GameFolder game;
    game.path = Files::realPath(path);
    if (game.path.isEmpty() || !QFileInfo(game.sourcePath()).isFile())
        return Error{(CourseFolder::isOne(path)
                          ? tr("“%1” is a course. Name the folder of one of its chapters.")
                          : tr("“%1” is not a game: a game is a folder with a game.cpp."))
                         .arg(path)};
    const QDir folder(game.path);
    if (const QString around = QFileInfo(game.path).path(); CourseFolder::isOne(around))
        game.coursePath = around;
    game.isStock = QFileInfo(game.isChapter() ? game.coursePath : game.path).dir() ==
                   QDir(installation::shared("games"));
    game.id = folder.dirName();
    if (folder.exists("game.json"))
        if (const Failure failure = game.readManifest(game.file("game.json"))) return *failure;
    if (game.title.in(Language::English).isEmpty())
        game.title = {folder.dirName(), folder.dirName()};
    return game;
}

bool GameFolder::isInside(const QString& folder) const {
    const QString root = Files::realPath(folder);
    return !root.isEmpty() && path.startsWith(root + '/');
}

/// Qt would read a field of the wrong type as its default, without a word.
Failure GameFolder::checkForms(const QJsonObject& manifest, const QString& manifestPath) {
    const auto isMissing = [](const QJsonValue& value) {
        return value.isUndefined() || value.isNull();
    };
    for (const auto& [name, value] :
         {std::pair{"api", manifest["api"]}, std::pair{"order", manifest["order"]},
          std::pair{"tick", manifest["card"]["tick"]}})
        if (!isMissing(value) && value.toInt(0) != value.toInt(1))
            return Error{tr("%1: “%2” must be a whole number, with no quotes.")
                             .arg(Json::placeOf(manifestPath, {name}), name)};

    for (const auto& [name, example] :
         {std::pair{"id", R"("id": "pong")"},
          std::pair{"title", R"("title": {"en": "…", "es": "…"})"},
          std::pair{"genre", R"("genre": {"en": "…", "es": "…"})"},
          std::pair{"teaches", R"("teaches": {"en": "…", "es": "…"})"},
          std::pair{"card", R"("card": {"tick": 400})"},
          std::pair{"touch", R"("touch": ["left", "right"])"}}) {
        const QJsonValue value = manifest[name];
        const QJsonValue model = QJsonDocument::fromJson('{' + QByteArray(example) + '}')[name];
        const bool oneTextForBoth = value.isString() && model["en"].isString();
        const auto fits = [&](const char* key) {
            return isMissing(value[key]) || value[key].isString();
        };
        const bool hasForm =
            value.type() == model.type() && fits("en") && fits("es") && fits("recording");
        if (!isMissing(value) && !hasForm && !oneTextForBoth)
            return Error{tr("%1: “%2” has the wrong form. It reads like this: %3")
                             .arg(Json::placeOf(manifestPath, {name}), name, example)};
    }
    return std::nullopt;
}

Failure GameFolder::readManifest(const QString& manifestPath) {
    if (Failure failure = FolderText::check(*this, manifestPath)) return failure;
    const Result<QJsonObject> read = Json::read(manifestPath, newestVersion);
    if (!read) return read.error();
    const QJsonObject& manifest = *read;
    if (Failure failure = checkForms(manifest, manifestPath)) return failure;
    if (manifest["api"].toInt(1) > newestApiLevel)
        return Error{tr("“%1” needs a newer game API. Update Palanca to open it.").arg(path)};

    id = manifest["id"].toString(id);
    order = manifest["order"].toInt();
    title = bilingualFrom(manifest["title"]);
    genre = bilingualFrom(manifest["genre"]);
    teaches = bilingualFrom(manifest["teaches"]);
    cardRecording = QFileInfo(manifest["card"]["recording"].toString()).fileName();
    cardTick = std::clamp(manifest["card"]["tick"].toInt(1), 0, 600 * ticksPerSecond);
    if (!manifest["touch"].isArray()) return std::nullopt;

    touchKeys.clear();
    for (const auto& name : manifest["touch"].toArray()) {
        const std::optional<GameKey> key = keyNamed(name.toString().toStdString());
        if (!key || *key > GameKey::Enter)
            return Error{
                tr("%1: “%2” is not an on-screen button. Use left, right, up, down, space "
                   "or enter.")
                    .arg(Json::placeOf(manifestPath, {"touch", name.toString()}), name.toString())};
        touchKeys.push_back(*key);
    }
    return std::nullopt;
}

std::vector<GameFolder> GameFolder::allIn(const QString& parent) {
    std::vector<GameFolder> games;
    const QDir folder(parent);
    for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        if (const Result<GameFolder> game = open(folder.filePath(name))) games.push_back(*game);
    std::ranges::stable_sort(games, {}, &GameFolder::order);
    return games;
}

std::vector<GameFolder> GameFolder::stock() { return allIn(installation::shared("games")); }

std::vector<GameFolder> GameFolder::stockChapters() {
    std::vector<GameFolder> chapters;
    for (const CourseFolder& course : CourseFolder::stock())
        std::ranges::copy(course.chapters, std::back_inserter(chapters));
    return chapters;
}

std::vector<GameFolder> GameFolder::shipped() {
    std::vector<GameFolder> games = stockChapters();
    std::ranges::copy(stock(), std::back_inserter(games));
    return games;
}

std::optional<GameFolder> GameFolder::stockWithId(const QString& id) {
    for (const auto games : {stock, stockChapters}) // the courses take longer to read
        for (const GameFolder& game : games())
            if (game.id == id) return game;
    return std::nullopt;
}

Result<GameFolder> GameFolder::find(const QString& idOrPath) {
    // Chapters have everyday names, such as `lists`, which people give their own folders too.
    if (const std::optional<GameFolder> game = stockWithId(idOrPath);
        game && (game->coursePath.isEmpty() || !QFileInfo::exists(idOrPath + "/game.cpp")))
        return *game;
    if (QFileInfo::exists(idOrPath) || idOrPath.contains('/')) return open(idOrPath);
    QStringList ids;
    for (const GameFolder& game : shipped()) ids << game.id;
    return Error{tr("There is no game or folder “%1”. The nearest name is “%2”.")
                     .arg(idOrPath, nearestName(idOrPath, ids))};
}

} // namespace palanca
