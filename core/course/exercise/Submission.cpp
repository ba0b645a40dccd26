#include "course/exercise/Submission.h"

#include "content/game/ChecksFile.h"
#include "content/game/FolderPlan.h"
#include "engine/run/Assignment.h"
#include "system/Files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace palanca {
namespace {

/// `720 * 1.41` has no slider, but it is the learner's value all the same.
std::string withSumsOf(const std::string& source, std::string original) {
    const std::vector<Constant> plain = findConstants(source);
    const std::vector<Constant> constants = findConstants(original);
    const QString text = QString::fromStdString(source);
    for (auto constant = constants.rbegin(); constant != constants.rend(); ++constant) {
        if (findByName(plain, constant->name)) continue;
        const QRegularExpression line(R"(^\s*const\w*\s+\w+\s+)" +
                                          QString::fromStdString(constant->name) +
                                          R"(\s*=\s*([-+*/().\df ]+);)",
                                      QRegularExpression::MultilineOption);
        if (const QRegularExpressionMatch sum = line.match(text); sum.hasMatch())
            original.replace(constant->literal.offset, constant->literal.length,
                             sum.captured(1).toStdString());
    }
    return original;
}

} // namespace

Result<Submission> Submission::of(std::string source, const Exercises& exercises) {
    const GameFolder& game = exercises.game();
    const Result<std::string> original = Files::readText(game.sourcePath());
    if (!original) return original.error();
    Submission submission{std::move(source), exercises, exercises.ids(), *original};
    const Result<std::string> checks = checksOf(game);
    if (!checks) return checks.error();
    if (!checks->empty()) submission.checks = *checks;
    const Result<Plan> plan = FolderPlan::of(game);
    if (!plan) return plan.error();
    submission.playtest = *plan;
    return submission;
}

std::string Submission::sourceFor(Exercise::Kind kind) const {
    const std::string played =
        kind == Exercise::Kind::Sliders
            ? withValues(withSumsOf(source, original), valuesOf(findConstants(source)))
            : withValues(source, valuesOf(findConstants(original)));
    return withValues(played, {{"PRACTICE", 0}});
}

bool Submission::changesTheRules() const {
    const Assignments values = valuesOf(findConstants(original));
    return withValues(source, values) != withValues(original, values);
}

} // namespace palanca
