#include "compile/mistakes/FixTrial.h"

#include "core/compile/build/Examples.h"
#include "support/Test.h"
#include "system/Await.h"

using namespace palanca;
using namespace palanca::test;

class FixTrialTest : public QObject {
    Q_OBJECT

private slots:
    void aFixWorksOnlyIfItsMistakeGoesAndNoOtherComes_data() {
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<bool>("works");
        const auto row = [](const char* name, const char* statements, bool works) {
            QTest::newRow(name) << QByteArray(statements) << works;
        };
        row("the only error", "game.scor = 1;", true);
        row("the first of two", "game.scor = 1;\nbounce(game);", true);
        row("one that hid another", "game.score = 1\ngame.speed = bananas;", true);
        row("a near name of the wrong type", "game.bal = 1;", false);
        row("one that spoils a later line", "flaot at = 1;\ngame.ball = at;", false);
        row("a warning", "for (int lap : game.laps) lap++;", true);
        row("a warning whose fix does not build",
            "const Game& seen = game; for (int lap : seen.laps) lap++;", false);
    }

    void aFixWorksOnlyIfItsMistakeGoesAndNoOtherComes() {
        QFETCH(QByteArray, statements);
        QFETCH(bool, works);
        const std::string source = gameWithUpdate(statements.toStdString());
        const Problems problems = problemsIn(source);
        QVERIFY2(problems.at(0).fix, describe(problems));
        FixTrial trial;
        QCOMPARE(awaitSignal(trial, &FixTrial::finished,
                             [&] { trial.start(source, problems[0], problems); }),
                 works);
    }
};

PALANCA_TEST(FixTrialTest)
#include "FixTrialTest.moc"
