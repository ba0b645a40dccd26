#include "content/starter/Origin.h"

#include "content/starter/NewGame.h"
#include "system/Files.h"
#include "system/Json.h"

#include <QJsonArray>

namespace palanca::origin {

QStringList idsIn(const QJsonObject& manifest) {
    QStringList ids;
    for (const auto& id : manifest["from"].toArray())
        if (id.isString()) ids << id.toString();
    return ids;
}

QStringList idsOf(const GameFolder& game) {
    const Result<QJsonObject> manifest =
        Json::read(game.file("game.json"), GameFolder::newestVersion);
    return manifest ? idsIn(*manifest) : QStringList();
}

std::optional<GameFolder> shipped(const GameFolder& game) {
    if (std::optional<GameFolder> found = stock(game)) return found;
    // Not by its own id: a game that has none goes by its folder's name, which may well be "quiz".
    const QStringList ids = idsOf(game);
    for (const GameFolder& model : NewGame::templates())
        if (ids.contains(model.id) || hasLessonOf(game, model)) return model;
    return std::nullopt;
}

std::optional<GameFolder> stock(const GameFolder& game) {
    for (const QString& id : idsOf(game) + QStringList{game.id})
        if (std::optional<GameFolder> found = GameFolder::stockWithId(id)) return found;
    return std::nullopt;
}

bool hasLessonOf(const GameFolder& game, const GameFolder& model) {
    return std::ranges::all_of(std::array{"lesson.en.md", "lesson.es.md"}, [&](const char* name) {
        const Result<std::string> own = Files::readText(game.file(name));
        const Result<std::string> theirs = Files::readText(model.file(name));
        return own && theirs && *own == *theirs;
    });
}

} // namespace palanca::origin
