#include "course/classroom/Matching.h"

#include "course/classroom/Platforms.h"
#include "system/Encoding.h"

#include <QDir>
#include <QJsonArray>

namespace palanca::matching {
namespace {

QJsonObject manifestOfHanded(const HandedGame& game) {
    return jsonObjectIn(game.files, "game.json");
}

bool isNameOfCopy(const QString& name, const QString& model) {
    return platforms::plainName(name).compare(platforms::plainName(model), Qt::CaseInsensitive) ==
           0;
}

bool isSameText(const FileSet& files, const char* name, const FileSet& others, const char* other) {
    return files.contains(name) && others.contains(other) &&
           normalizedText(files.at(name)) == normalizedText(others.at(other));
}

/// For a game whose id is only the name of its folder, which a learner may have changed.
bool hasTracesOf(const HandedGame& game, const Judge& judge) {
    const auto shares = [&](const char* name) {
        return isSameText(game.files, name, judge.files, name);
    };
    const QString folder = QDir(judge.game().path).dirName();
    return (!judge.game().isStock && isNameOfCopy(game.id, folder)) || shares("exercises.en.md") ||
           shares("exercises.es.md") ||
           (game.isBare && isSameText(game.kept, "original.cpp", judge.files, "game.cpp"));
}

/// A copy has its model's exercises, and a learner may well do them there.
bool didExercisesInCopy(const HandedGame& game, const Judge& judge) {
    const auto wasTried = [&game](const QString& id) { return !game.record(id).steps.empty(); };
    return manifestOfHanded(game).value("from").toArray().contains(judge.game().id) &&
           std::ranges::any_of(judge.ids, wasTried);
}

/// Each chapter starts with the solutions of the one before, so code is like several. Of two that
/// it is as like, it is the end of the earlier, unless it is the later's very start.
bool isLikestTo(const HandedGame& game, const Judge& judge, const std::vector<Judge>& judges) {
    const Likeness likeness(game.source());
    if (!likeness.isLike(judge.likeness) && !likeness.isLike(judge.finishedLikeness)) return false;
    const auto rankOf = [&](const Judge& one) {
        return std::pair(
            isSameText(game.files, "game.cpp", one.files, "game.cpp"),
            std::max(likeness.shareWith(one.likeness), likeness.shareWith(one.finishedLikeness)));
    };
    const auto likest = std::ranges::max_element(judges, {}, rankOf);
    return likest == judges.end() || likest->game().id == judge.game().id;
}

} // namespace

bool isVersionOf(const HandedGame& game, const Judge& judge, const std::vector<Judge>& judges) {
    const GameFolder& model = judge.game();
    if (game.isStock) return judge.isStockGame && game.id == model.id;
    const bool hasOwnId = manifestOfHanded(game).contains("id");
    // A game from the template that happens to be called “snake” is no stock game.
    if (isNameOfCopy(game.id, model.id))
        return hasOwnId || !model.isStock || !game.files.contains("game.json");
    if (hasOwnId) return false;
    return hasTracesOf(game, judge) || (game.isBare && isLikestTo(game, judge, judges));
}

std::vector<const HandedGame*> gamesFor(const Judge& judge, const std::vector<Judge>& judges,
                                        const HandIn& handIn) {
    std::vector<const HandedGame*> games;
    for (const HandedGame& game : handIn.games)
        if (isVersionOf(game, judge, judges) || didExercisesInCopy(game, judge))
            games.push_back(&game);
    // Code that was written afresh is like nothing, but there may be only one thing it can be for.
    if (games.empty() && judges.size() == 1)
        for (const HandedGame& game : handIn.games)
            if (game.isBare) games.push_back(&game);
    std::ranges::stable_sort(games, std::greater(), &HandedGame::edited);
    return games;
}

bool isOwn(const HandedGame& game, const std::vector<Judge>& judges) {
    const bool hasTitle = manifestOfHanded(game).contains("title");
    const auto isJudgesGame = [&](const Judge& judge) {
        const Bilingual& title = judge.game().title;
        return isVersionOf(game, judge, judges) &&
               (!hasTitle || game.title.in(Language::English) == title.in(Language::English));
    };
    return !game.isStock && std::ranges::none_of(judges, isJudgesGame);
}

} // namespace palanca::matching
