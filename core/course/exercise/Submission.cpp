#include "course/exercise/Submission.h"

#include "content/game/ChecksFile.h"
#include "content/game/FolderPlan.h"
#include "engine/run/Assignment.h"
#include "system/Files.h"

#include <QFileInfo>

namespace palanca {

Result<Submission> Submission::of(std::string source, const Exercises& exercises) {
    const GameFolder& game = exercises.game();
    const Result<std::string> original = Files::readText(game.sourcePath());
    if (!original) return original.error();
    Submission submission{std::move(source), exercises, exercises.ids(), *original};
    const Result<std::string> checks = checksOf(game);
    if (!checks) return checks.error();
    if (!checks->empty()) submission.checks = *checks;
    if (FolderPlan::hasBot(game)) {
        const Result<Plan> plan = FolderPlan::of(game);
        if (!plan) return plan.error();
        submission.playtest = *plan;
    }
    return submission;
}

std::string Submission::sourceFor(Exercise::Kind kind) const {
    Assignments values;
    if (kind == Exercise::Kind::Code) values = valuesOf(findConstants(original));
    values.push_back({"PRACTICE", 0});
    return withValues(source, values);
}

} // namespace palanca
