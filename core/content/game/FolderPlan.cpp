#include "content/game/FolderPlan.h"

#include "system/Files.h"
#include "system/Json.h"

#include <QFileInfo>

namespace palanca {

bool FolderPlan::hasBot(const GameFolder& game) { return QFileInfo(game.file("bot.cpp")).isFile(); }

Result<Plan> FolderPlan::of(const GameFolder& game, BotChoice bot) {
    const Result<std::string> source = Files::readText(game.sourcePath());
    if (!source) return source.error();
    const Result<std::string> botSource = bot == BotChoice::Own && hasBot(game)
                                              ? Files::readText(game.file("bot.cpp"))
                                              : std::string();
    if (!botSource) return botSource.error();
    Plan plan = botSource->empty() ? Plan::general(*source)
                                   : Plan{.source = *source, .botSource = *botSource};

    const QString path = game.file("game.json");
    if (!QFileInfo::exists(path)) return plan;
    // Opening the folder has checked its version.
    const Result<QJsonObject> manifest = Json::read(path, std::numeric_limits<int>::max());
    if (!manifest) return manifest.error();
    const QJsonObject settings = (*manifest)["playtest"].toObject();
    if (settings.contains("measure")) {
        const std::optional<Measure> measure = measureNamed(settings["measure"].toString());
        if (!measure)
            return Error{tr("%1: “measure” must be seconds, score or win_rate.")
                             .arg(Json::placeOf(path, {"playtest", "measure"}))};
        plan.measure = *measure;
        plan.isMeasureOpen = false;
    }
    if (settings.contains("limit")) {
        const int seconds = settings["limit"].toInt();
        if (seconds < 1 || seconds > Plan::longestLimitInSeconds)
            return Error{tr("%1: “limit” must be a whole number of seconds from 1 to %2.")
                             .arg(Json::placeOf(path, {"playtest", "limit"}),
                                  QString::number(Plan::longestLimitInSeconds))};
        plan.limit = seconds * ticksPerSecond;
    }
    return plan;
}

} // namespace palanca
