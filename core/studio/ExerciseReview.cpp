#include "studio/ExerciseReview.h"

#include "content/game/ChecksFile.h"
#include "content/game/FolderPlan.h"
#include "course/exercise/TaskCode.h"
#include "engine/playtest/Reported.h"
#include "studio/FolderReview.h"
#include "syntax/source/Constants.h"
#include "syntax/tree/Tokens.h"
#include "system/Json.h"
#include "system/Nearest.h"

#include <QDir>

namespace palanca {

std::vector<Error> ExerciseReview::mistakesIn(const Exercises& exercises) {
    ExerciseReview review(exercises);
    review.readChecks();
    for (const Exercise& exercise : exercises.in(Language::English)) {
        for (const Exercise::Step& step : exercise.steps)
            for (const Requirement& requirement : step.requirements)
                if (const QString mistake = review.mistakeIn(exercise, requirement);
                    !mistake.isEmpty())
                    review.m_mistakes.push_back(
                        {QString("%1:%2: %3")
                             .arg(exercises.path(Language::English),
                                  QString::number(requirement.line), mistake)});
        review.reviewSteps(exercise);
    }
    review.reviewSolutionNames();
    return review.m_mistakes;
}

void ExerciseReview::readChecks() {
    const Result<std::string> checks = checksOf(game());
    if (!checks) m_mistakes.push_back(checks.error());
    m_scriptsAreUnknown = !checks;
    if (!checks || checks->empty()) return;
    m_scripts.emplace();
    const std::vector<Token> all = tokenize(*checks);
    // What an author's own macro defines shows only in a build.
    m_scriptsAreUnknown = std::ranges::any_of(all, [](const Token& token) {
        return token.kind == Token::Kind::Directive &&
               token.text.find("CHECK") != std::string::npos;
    });
    const std::vector<Token> tokens = codeTokens(all);
    for (std::size_t i = 0; i + 2 < tokens.size(); i++)
        if (tokens[i] == "CHECK" && tokens[i + 1] == "(")
            *m_scripts << QString::fromUtf8(tokens[i + 2].text);

    const auto plays = std::ranges::find(tokens, "botPlays", &Token::text);
    if (plays != tokens.end() && !game().isChapter() && !FolderPlan::hasBot(game()))
        m_mistakes.push_back(
            {QString("%1:%2: %3")
                 .arg(game().file("checks.cpp"), QString::number(plays->line),
                      tr("botPlays needs a bot, and the folder has no bot.cpp."))});
}

QString ExerciseReview::mistakeIn(const Exercise& exercise, const Requirement& requirement) const {
    if (const auto* bot = std::get_if<Requirement::Bot>(&requirement.test))
        return mistakeInBot(exercise, bot->measure);
    if (const auto* value = std::get_if<Requirement::Value>(&requirement.test))
        return mistakeInValue(exercise, *value);
    const auto* script = std::get_if<Requirement::Script>(&requirement.test);
    if (!script || m_scriptsAreUnknown) return {};
    if (!m_scripts)
        return tr("This requirement needs CHECK(%1), and the folder has no checks.cpp.")
            .arg(script->name);
    return FolderReview::unlessAmong(script->name, *m_scripts,
                                     tr("There is no CHECK(%1) in checks.cpp."));
}

/// In code, a learner may be asked to add what is checked: only a solution tells what there will
/// be.
Result<std::string> ExerciseReview::passingCode(const Exercise& exercise) const {
    const TaskCode code(m_exercises);
    return exercise.kind == Exercise::Kind::Sliders ? code.start(exercise.id)
                                                    : code.solved(exercise.id);
}

/// A goal that was set with one bot means little with another, so a lost bot.cpp must not pass.
QString ExerciseReview::mistakeInBot(const Exercise& exercise, Measure measure) const {
    const Result<std::string> source = passingCode(exercise);
    if (!source || FolderPlan::hasBot(game())) return {};
    const Result<QJsonObject> manifest =
        Json::read(game().file("game.json"), GameFolder::newestVersion);
    if (!manifest || manifest->value("playtest")["bot"] != "general")
        return tr("This requirement needs a bot, and the folder has no bot.cpp. Add one or, if the "
                  "general bot is to play, put %1 in game.json.")
            .arg(R"("playtest": {"bot": "general"})");
    const Reported reported = Reported::by(*source);
    const QString lacking = tr("The bot cannot measure this, because inspect has no %1.");
    if (measure == Measure::Score && !reported.score) return lacking.arg("show.score(…)");
    if (measure == Measure::WinRate && !reported.win) return lacking.arg("show.scene(\"won\")");
    return {};
}

QString ExerciseReview::mistakeInValue(const Exercise& exercise,
                                       const Requirement::Value& wanted) const {
    const Result<std::string> source = passingCode(exercise);
    if (!source) return {};
    QStringList names;
    for (const Constant& constant : findConstants(*source))
        names << QString::fromStdString(constant.name);
    return FolderReview::unlessAmong(wanted.constant, names, tr("game.cpp has no constant “%1”."));
}

void ExerciseReview::reviewSteps(const Exercise& exercise) {
    const Result<Edits> solution = m_exercises.solution(exercise.id);
    if (!solution || exercise.steps.empty()) return;
    for (const Edits::Edit& edit : solution->edits)
        if (edit.step > std::ssize(exercise.steps))
            return m_mistakes.push_back(
                {tr("%1:%2: This edit is for step %3, and the exercise ends at step %4.")
                     .arg(solution->fileName, QString::number(edit.line),
                          QString::number(edit.step), QString::number(exercise.steps.size()))});
}

/// A file that is left over does no harm, unless an exercise is going without its solution.
void ExerciseReview::reviewSolutionNames() {
    QStringList used;
    QStringList missing;
    for (const Exercise& exercise : m_exercises.in(Language::English))
        if (!exercise.takesAnAnswer())
            (m_exercises.hasSolution(exercise.id) ? used : missing) << exercise.id + ".edits";
    if (missing.isEmpty()) return;
    for (const GameFolder& stock : GameFolder::stock()) // a copy of one brings them along
        used << QDir(stock.file("solutions")).entryList(QDir::Files);

    QFileInfoList files = QDir(game().path).entryInfoList({"*.edits"}, QDir::Files);
    for (const QFileInfo& folder : QDir(game().path).entryInfoList({"solu*"}, QDir::Dirs))
        files << QDir(folder.filePath()).entryInfoList(QDir::Files);
    for (const QFileInfo& file : files)
        if (!used.contains(file.fileName()))
            m_mistakes.push_back(
                {tr("“%1” is not read. Should it be solutions/%2?")
                     .arg(file.filePath(), nearestName(file.fileName(), missing))});
}

} // namespace palanca
