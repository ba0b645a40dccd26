#include "playtest/Plan.h"

#include "base/Files.h"
#include "base/Json.h"
#include "game/Assignment.h"

#include <QFileInfo>

namespace palanca {
namespace {

constexpr std::array measureNames{"seconds", "score", "win_rate"};
constexpr std::array skillNames{"novice", "average", "expert"};

template <class Choice> std::optional<Choice> choiceNamed(const auto& names, const QString& name) {
    for (std::size_t i = 0; i < names.size(); i++)
        if (name == names[i]) return Choice(i);
    return std::nullopt;
}

} // namespace

QString measureName(Measure measure) { return measureNames.at(std::size_t(measure)); }
QString skillName(BotSkill skill) { return skillNames.at(std::size_t(skill)); }

std::optional<Measure> measureNamed(const QString& name) {
    return choiceNamed<Measure>(measureNames, name);
}

std::optional<BotSkill> skillNamed(const QString& name) {
    return choiceNamed<BotSkill>(skillNames, name);
}

Plan Plan::with(const std::string& constant, double value) const {
    Plan changed = *this;
    changed.source = withValues(source, {{constant, value}});
    return changed;
}

bool Plan::hasBot(const GameFolder& game) { return QFileInfo(game.file("bot.cpp")).isFile(); }

Result<Plan> Plan::of(const GameFolder& game) {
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
        if (seconds < 1 || seconds > longestLimitInSeconds)
            return Error{tr("%1: “limit” must be a whole number of seconds from 1 to %2.")
                             .arg(Json::placeOf(path, {"playtest", "limit"}),
                                  QString::number(longestLimitInSeconds))};
        plan.limit = seconds * ticksPerSecond;
    }
    return plan;
}

} // namespace palanca
