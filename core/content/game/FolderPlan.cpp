#include "content/game/FolderPlan.h"

#include "system/Files.h"
#include "system/Json.h"

#include <QFileInfo>

namespace palanca {

bool FolderPlan::hasBot(const GameFolder& game) { return QFileInfo(game.file("bot.cpp")).isFile(); }

Result<Plan> FolderPlan::of(const GameFolder& game) {
    if (!hasBot(game))
        return Error{
            tr("This game has no bot to play it: there is no bot.cpp in “%1”.").arg(game.path)};
    const Result<std::string> source = Files::readText(game.sourcePath());
    if (!source) return source.error();
    const Result<std::string> botSource = Files::readText(game.file("bot.cpp"));
    if (!botSource) return botSource.error();
    Plan plan{.source = *source, .botSource = *botSource};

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
