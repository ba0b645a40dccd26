// `palanca grade` on a class's ZIP, in which each learner has worked on every stock game.

#include "course/classroom/HandIn.h"
#include "course/classroom/Judge.h"
#include "rig/Window.h"
#include "rows/Rows.h"
#include "system/Files.h"
#include "system/Installation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace palanca::benchmark {
namespace {

constexpr int usualClassSize = 30;
constexpr double secondsForUsualClass = 120;

/// No two learners' code is alike, so that no check and no build serves twice.
QByteArray signedSource(const std::string& source, int learner) {
    return QByteArray::fromStdString(source) + "\nint learner" + QByteArray::number(learner) +
           ";\n";
}

/// One exercise passed, and a later edit, by which all the others are judged.
HandedGame workAtGame(const Judge& judge, int learner) {
    const QString id = judge.ids.at(learner % judge.ids.size());
    const std::string solved =
        orGiveUp(orGiveUp(judge.exercises.solution(id)).appliedTo(sourceOf(judge.game())));
    const QJsonObject exercises{{id, QJsonObject{{"passedWith", "1.passed.cpp"}}}};
    return {
        .name = judge.game().id,
        .id = judge.game().id,
        .isStock = true,
        .files = {{"game.cpp", signedSource(solved + "\nint later;", learner)}},
        .kept = {{"history/1.passed.cpp", signedSource(solved, learner)},
                 {"progress.json", QJsonDocument(QJsonObject{{"exercises", exercises}}).toJson()}}};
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
    const std::vector<Judge> all = orGiveUp(Judge::ofEach(GameFolder::stock()));
    const Figure limit{secondsForUsualClass, "s"};
    table.add("Grading 30 hand-ins of every stock game", {secondsToGrade(all, usualClassSize), "s"},
              limit, atMost(1));
    const Figure usual{secondsToGrade({all.front()}, usualClassSize), "s"};
    table.add("Grading 30 hand-ins of the runner", usual, limit, atMost(1));
    table.add("Grading 300 of those, against 30",
              {secondsToGrade({all.front()}, 10 * usualClassSize), "s"}, usual, atMost(10));
}

} // namespace palanca::benchmark
