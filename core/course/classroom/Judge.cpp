#include "course/classroom/Judge.h"

#include "content/game/ChecksFile.h"
#include "course/exercise/TaskCode.h"
#include "system/Files.h"

#include <QDir>

namespace palanca {
namespace {

Result<FileSet> filesThatJudge(const GameFolder& game) {
    QStringList names = QDir(game.path).entryList(
                            {"game.json", "bot.cpp", "exercises.??.md", "*.input"}, QDir::Files)
                        << "game.cpp";
    for (const QString folder : {"solutions/", "tasks/"})
        for (const QString& name :
             QDir(game.file(folder)).entryList({"*.edits", "*.cpp", "*.input"}, QDir::Files))
            names << folder + name;
    FileSet files;
    for (const QString& name : std::as_const(names)) {
        const Result<QByteArray> bytes = Files::read(game.file(name));
        if (!bytes) return bytes.error();
        files[name] = *bytes;
    }
    const Result<std::string> checks = checksOf(game); // a chapter's may be its course's
    if (!checks) return checks.error();
    if (!checks->empty()) files["checks.cpp"] = QByteArray::fromStdString(*checks);
    return files;
}

bool hasFilesOfStockGame(const Judge& judge) {
    const std::optional<GameFolder> stock = GameFolder::stockWithId(judge.game().id);
    const Result<FileSet> files = stock ? filesThatJudge(*stock) : Error{};
    return files && *files == judge.files;
}

} // namespace

Result<Judge> Judge::of(const GameFolder& game, const QStringList& only) {
    const Result<Exercises> exercises = Exercises::read(game);
    if (!exercises) return exercises.error();
    if (exercises->isEmpty())
        return Error{tr("“%1” has no exercises to grade by.").arg(game.reference())};
    const Result<FileSet> files = filesThatJudge(game);
    if (!files) return files.error();

    Judge judge{*exercises, exercises->ids(), *files, Likeness(files->at("game.cpp"))};
    for (const QString& id : only)
        if (!judge.ids.contains(id))
            return Error{tr("“%1” has no exercise “%2”.").arg(game.id, id)};
    if (!only.isEmpty())
        judge.ids.removeIf([&only](const QString& id) { return !only.contains(id); });
    const Result<std::string> finished =
        exercises->isCumulative() ? TaskCode(*exercises).finished() : Error{};
    judge.finishedLikeness =
        finished ? Likeness(QByteArray::fromStdString(*finished)) : judge.likeness;
    judge.isStockGame = game.isStock || hasFilesOfStockGame(judge);
    return judge;
}

Result<std::vector<Judge>> Judge::ofEach(const std::vector<GameFolder>& games) {
    std::vector<Judge> judges;
    for (const GameFolder& game : games) {
        if (const Result<Exercises> exercises = Exercises::read(game);
            exercises && exercises->isEmpty())
            continue;
        const Result<Judge> judge = of(game);
        if (!judge) return judge.error();
        judges.push_back(*judge);
    }
    return judges;
}

const Exercise& Judge::exercise(std::size_t index, Language language) const {
    return *exercises.find(ids.at(qsizetype(index)), language);
}

int Judge::checkedCount() const {
    int checked = 0;
    for (std::size_t i = 0; i < count(); i++) checked += isByHand(i) ? 0 : 1;
    return checked;
}

} // namespace palanca
