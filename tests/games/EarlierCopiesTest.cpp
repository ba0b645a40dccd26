// A learner's copy of a stock game keeps the code of the release that it came from. Each sample
// is such a game, with the solutions that its release gave.

#include "course/exercise/Checker.h"
#include "support/Abandon.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QDirIterator>

using namespace palanca;
using namespace palanca::test;

class EarlierCopiesTest : public QObject {
    Q_OBJECT

private slots:
    void anOldSolutionOnItsOldGamePassesTodaysExercise_data() {
        QTest::addColumn<QString>("path");
        QDirIterator solutions(PALANCA_SOURCE_DIR "/tests/samples/stock-games-v1", {"*.edits"},
                               QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(solutions.hasNext());
        while (solutions.hasNext()) {
            const QString path = solutions.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }

    void anOldSolutionOnItsOldGamePassesTodaysExercise() {
        QFETCH(QString, path);
        const QFileInfo solution(path);
        const std::string game = orAbandon(Files::readText(solution.dir().filePath("game.cpp")));
        const Exercises exercises =
            orAbandon(Exercises::read(*GameFolder::find(solution.dir().dirName())));
        Submission submission = orAbandon(
            Submission::of(orAbandon(orAbandon(Edits::read(path)).appliedTo(game)), exercises));
        submission.ids = QStringList{solution.baseName()};
        QVERIFY(orAbandon(Checker::checkAndWait(submission, 2)).at(0).passed());
    }
};

PALANCA_TEST(EarlierCopiesTest)
#include "EarlierCopiesTest.moc"
