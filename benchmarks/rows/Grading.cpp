// `palanca grade` on a class's ZIP.

#include "course/classroom/HandIn.h"
#include "course/classroom/Judge.h"
#include "course/exercise/TaskCode.h"
#include "rig/Timing.h"
#include "rows/Rows.h"
#include "system/Files.h"
#include "system/Installation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace palanca::benchmark {
namespace {

constexpr int usualClassSize = 30;
constexpr double secondsForUsualClass = 120;

/// No two learners' code is alike, so that no check and no build serves twice.
QByteArray signedSource(const std::string& source, int learner) {
    return QByteArray::fromStdString(source) + "\nint learner" + QByteArray::number(learner) +
           ";\n";
}

/// Every task of a chapter passed, or one exercise of a stock game; and then a later edit, by which
/// all the others are judged.
HandedGame workAtGame(const Judge& judge, int learner) {
    HandedGame game{.name = judge.game().id, .id = judge.game().id, .isStock = true};
    const TaskCode code(judge.exercises);
    std::string latest;
    QJsonObject exercises;
    for (std::size_t i = 0; i < judge.count(); i++) {
        const Exercise& task = judge.exercise(i);
        if (task.takesAnAnswer()) {
            exercises[task.id] = QJsonObject{{"answer", QString::number(learner % 3)}};
        } else if (judge.game().isChapter() || i == std::size_t(learner) % judge.count()) {
            latest = orGiveUp(code.solved(task.id));
            game.kept["history/" + task.id + ".passed.cpp"] = signedSource(latest, learner);
            exercises[task.id] = QJsonObject{{"passedWith", task.id + ".passed.cpp"}};
        }
    }
    if (judge.game().isChapter()) latest = orGiveUp(code.finished());
    game.files["game.cpp"] = signedSource(latest + "\nint later;", learner);
    game.kept["progress.json"] = QJsonDocument(QJsonObject{{"exercises", exercises}}).toJson();
    return game;
}

void writeClass(const QString& path, const std::vector<Judge>& judges, int size) {
    FileSet files;
    for (int learner = 0; learner < size; learner++) {
        HandIn work{QString("Learner %1").arg(learner), QDateTime::currentDateTimeUtc()};
        for (const Judge& judge : judges) work.games.push_back(workAtGame(judge, learner));
        if (const Failure failure = work.write(path)) giveUp(failure->message);
        files[work.learner + "_1_assignsubmission_file/work.palanca"] = orGiveUp(Files::read(path));
    }
    if (const Failure failure = Archive::write(path, files)) giveUp(failure->message);
}

double secondsToGrade(const std::vector<Judge>& judges, int size) {
    const QTemporaryDir folder;
    writeClass(folder.filePath("class.zip"), judges, size);
    QProcess grade;
    const double milliseconds = millisecondsOf([&] {
        grade.start(installation::program(), {"grade", folder.filePath("class.zip"), "--json"});
        grade.waitForFinished(-1);
    });
    const QJsonArray rows = QJsonDocument::fromJson(grade.readAllStandardOutput()).array();
    const auto hasItsPasses = [&judges](const QJsonValue& row) {
        return row["passed"].toInt() >= int(judges.size());
    };
    if (rows.size() != size || !std::all_of(rows.begin(), rows.end(), hasItsPasses))
        giveUp("The class was not graded in full. " + grade.readAllStandardError());
    return milliseconds / 1000;
}

} // namespace

void measureGrading(Table& table) {
    const auto addClass = [&table](const QString& work, const std::vector<GameFolder>& games) {
        Figure taken{secondsToGrade(orGiveUp(Judge::ofEach(games)), usualClassSize), "s"};
        table.add("Grading 30 hand-ins of " + work, taken, {secondsForUsualClass, "s"}, atMost(1));
        return taken;
    };
    const std::vector<GameFolder> shipped = GameFolder::shipped();
    const std::vector<GameFolder> runner{GameFolder::stock().front()};
    addClass("three chapters", {shipped.begin(), shipped.begin() + 3});
    addClass("every stock game", GameFolder::stock());
    const Figure usual = addClass("the runner", runner);
    table.add("Grading 300 of those, against 30",
              {secondsToGrade(orGiveUp(Judge::ofEach(runner)), 10 * usualClassSize), "s"}, usual,
              atMost(10));
}

} // namespace palanca::benchmark
