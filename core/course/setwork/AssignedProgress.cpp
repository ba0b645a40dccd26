#include "content/workspace/Layout.h"
#include "content/workspace/Progress.h"
#include "course/setwork/AssignedWork.h"
#include "course/setwork/ExerciseTitle.h"

#include <QFileInfo>

namespace palanca {
namespace {

int attemptsBeforeSolution(const SetWork& work) {
    if (work.solutions == SetWork::Solutions::Never) return ExerciseRecord::never;
    return work.solutions == SetWork::Solutions::Always ? ExerciseRecord::always : work.attempts;
}

} // namespace

/// Not when the assignment is opened: a game with progress is handed in as one that was begun.
void AssignedWork::ruleOnSolutions(Workspace& workspace, const GameFolder& game) {
    if (!QFileInfo::exists(workspace.folder() + '/' + layout::assigned)) return;
    const Result<Exercises> exercises = Exercises::read(game);
    if (!exercises) return;
    std::vector<AssignedWork> setting = read(workspace);
    std::erase_if(setting, [&](const AssignedWork& one) { return !one.partFor(workspace, game); });
    for (const QString& id : exercises->ids()) {
        const auto latest = std::ranges::find_if(
            setting, [&](const AssignedWork& one) { return one.work.includes(game.id, id); });
        const int wanted = latest == setting.end() ? ExerciseRecord().solutionAfter
                                                   : attemptsBeforeSolution(latest->work);
        if (Progress::peekExercise(workspace, game, id).solutionAfter != wanted)
            Progress(workspace, game).changeExercise(id, [wanted](ExerciseRecord& record) {
                record.solutionAfter = wanted;
            });
    }
}

std::vector<AssignedWork::Standing> AssignedWork::standings(const Workspace& workspace) const {
    std::vector<Standing> all;
    for (const SetWork::Part& part : work.parts) {
        Standing standing{part.title, gameOf(workspace, part)};
        if (standing.game) standing.title = standing.game->title;
        if (standing.title.in(Language::English).isEmpty()) standing.title = {part.id, part.id};
        const Result<Exercises> exercises =
            standing.game ? Exercises::read(*standing.game) : Error{};
        for (const QString& id : part.exercises)
            standing.exercises.push_back(
                exercises ? Task{id, titleOfExercise(*exercises, id),
                                 Progress::peekExercise(workspace, *standing.game, id).passed()}
                          : Task{id, {id, id}});
        all.push_back(standing);
    }
    return all;
}

} // namespace palanca
