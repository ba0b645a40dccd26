#include "ListCommand.h"

#include "content/game/GameFolder.h"

#include <QJsonArray>
#include <QJsonObject>

namespace palanca {

QString ListCommand::summary() const { return tr("List the games."); }

Command::Syntax ListCommand::syntax() const {
    return {.arguments = "[--json]", .options = {jsonOption()}};
}

ExitStatus ListCommand::run(const QCommandLineParser& call, Language language) {
    QJsonArray json;
    for (const GameFolder& game : GameFolder::stock()) {
        json << QJsonObject{{"id", game.id},
                            {"title", game.title.in(language)},
                            {"genre", game.genre.in(language)},
                            {"teaches", game.teaches.in(language)}};
        if (!call.isSet("json"))
            print(game.id.leftJustified(10) + game.title.in(language).leftJustified(26) +
                  game.genre.in(language));
    }
    if (call.isSet("json")) printJson(json);
    return ExitStatus::Fine;
}

} // namespace palanca
