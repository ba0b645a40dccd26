#include "course/exercise/ExerciseParser.h"
#include "course/exercise/ExerciseSheet.h"
#include "course/exercise/Exercises.h"
#include "support/Disk.h"
#include "support/Property.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class ExerciseFormatTest : public QObject {
    Q_OBJECT

    const QString m_sample = samplePath("exercises-v1");

    QString sampleText() const { return *Files::read(m_sample + "/exercises.en.md"); }

    /// What is read from a folder with these files of exercises.
    static Result<Exercises> readFolder(const QByteArray& english, const QByteArray& spanish = {}) {
        const QTemporaryDir folder;
        GameFolder game;
        game.path = folder.path();
        writeFile(game.file("exercises.en.md"), english);
        if (!spanish.isEmpty()) writeFile(game.file("exercises.es.md"), spanish);
        return Exercises::read(game);
    }

private slots:
    void theSampleIsReadHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = sampleText();
        QTest::newRow("as it is") << text.toUtf8();
        QTest::newRow("CRLF and a mark")
            << QByteArray("\xEF\xBB\xBF" + text.toUtf8().replace("\n", "\r\n"));
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        QTest::newRow("stars, and a decimal comma")
            << text.toUtf8().replace("\n- ", "\n* ").replace("=2.5..4", " = 2,5 .. 4");
    }
    void theSampleIsReadHoweverItWasSaved() {
        QFETCH(QByteArray, bytes);
        const Result<Exercises> all = readFolder(bytes);
        QVERIFY2(all, all ? "" : qPrintable(all.error().message));
        QCOMPARE(all->ids(), QStringList({"brisk", "moves"}));

        const Exercise& brisk = *all->find("brisk", Language::Spanish); // it has English only
        QCOMPARE(brisk.prediction, "How fast is “brisk”?");
        QCOMPARE(ExerciseSheet{brisk}.section(), "walking");
        QCOMPARE(brisk.solutionValues, "PACE=3");
        QVERIFY(brisk.steps.at(0).requirements.at(0).test ==
                Requirement::Test(Requirement::Value{"PACE", {2.5, 4}}));

        const Exercise& moves = *all->find("moves", Language::English);
        QVERIFY(moves.kind == Exercise::Kind::Code && moves.steps.size() == 2);
        QCOMPARE(moves.steps[0].text, "Copy the line that goes right.");
        QCOMPARE(moves.steps[0].requirements.at(1).line, 28);
        QCOMPARE(moves.hints.value(1), "`pressed` is true for one tick,\nand `held` for many.");
    }

    void aMistakeIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* right, const char* wrong, const char* said) {
            QTest::newRow(said) << right << wrong << said;
        };
        row("version:1", "version:3", "1: These exercises need a newer Palanca");
        row("[A brisk pace](tune:brisk)", "A brisk pace", "3: Start an exercise with");
        row("tune:brisk", "tune:../up", "3: “../up” is not an id");
        row("edit:moves", "edit:brisk", "19: There is already an exercise “brisk”");
        row("constant:", "constnat:", "9: There is no “constnat:” link here. The nearest is “con");
        row("2.5..4", "2.5-4", "9: “2.5-4” is not a range");
        row("constant:PACE", "novice:time", "9: A bot is measured by seconds");
        row("constant:PACE=2.5..4", "expert:win_rate=40..60", "9: win_rate goes from 0 to 1");
        row("constant:PACE=2.5..4", "expert:score=1,runs=0", "9: runs takes a whole number");
        row("check:goesLeft", "check:goesLeft?x=far", "27: “x=far” should give a variable a");
        row("(check:goesLeft)", "(check:goesLeft) too", "27: A “check:” link needs a whole line");
        row("- [Space leaps 50 px, once](check:spaceLeaps)", "", "30: There is nothing to check");
        row("1. There is", "There is", "13: Write the hints as a list");
        row("[Leap](step:)", "Leap", "30: A ### heading is part of an exercise");
        row("[Three pixels a tick](try:PACE=3)", "[3](constant:PACE=3)",
            "17: A “constant:” link b");
    }
    void aMistakeIsNamedWithItsLine() {
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, said);
        const auto read = ExerciseParser::parse(sampleText().replace(right, wrong), "x.md");
        QVERIFY(!read);
        QVERIFY2(read.error().message.startsWith("x.md:" + said), qPrintable(read.error().message));
    }

    void aLineOfALessonsProseIsProseHereToo_data() {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"[this line](line:Color,CREAM)", "- [jump](recipe:jump)", "```update``` moves it."})
            QTest::newRow(line) << line;
    }
    void aLineOfALessonsProseIsProseHereToo() {
        QFETCH(QString, line);
        const auto read = ExerciseParser::parse(
            sampleText().replace("Copy the line that goes right.", line), "x.md");
        QVERIFY2(read, read ? "" : qPrintable(read.error().message));
        QCOMPARE(read->at(1).steps.at(0).text, line);
    }

    void languagesThatAskForDifferentThingsAreRefused() {
        const QByteArray english = sampleText().toUtf8();
        QVERIFY(readFolder(english, QByteArray(english).replace("[Leap]", "[Salta]")));
        const auto read = readFolder(english, QByteArray(english).replace("goesLeft", "goesRight"));
        QVERIFY(!read && read.error().message.contains("exercises.es.md:19: “moves”"));
    }

    void jumbledLinesGiveCheckableExercisesOrALineOfTheFile() {
        const QStringList sample = sampleText().split('\n');
        QVERIFY(rc::check([&sample] {
            QStringList lines = sample;
            const auto anyLine = [&lines] { return anyInt(0, int(lines.size()) - 1); };
            for (int slips = anyInt(1, 4); slips > 0; slips--) {
                const int line = anyLine();
                if (anyInt(0, 1) == 0)
                    lines.move(line, anyLine());
                else
                    lines[line].truncate(anyInt(0, 30));
            }
            const auto read = ExerciseParser::parse(lines.join('\n'), "x.md");
            if (!read) {
                const int line = read.error().message.section(':', 1, 1).toInt();
                RC_ASSERT(line >= 1 && line <= lines.size());
                return;
            }
            // No requirement is dropped in silence.
            qsizetype kept = 0;
            for (const Exercise& exercise : *read)
                for (const Exercise::Step& step : exercise.steps) {
                    RC_ASSERT(!step.requirements.empty());
                    kept += qsizetype(step.requirements.size());
                }
            RC_ASSERT(kept == lines.filter(QRegularExpression("\\((check|constant):")).size());
        }));
    }

    void editsMakeTheTextThatTheyDescribe() {
        QVERIFY(rc::check([] {
            QStringList before;
            QStringList after;
            QString edits = "version 1\n";
            for (int number = anyInt(1, 12); number > 0; number--) {
                const QString line = QString("line%1();").arg(number);
                const bool removed = anyInt(0, 1) == 0;
                before << "    " + line;
                if (!removed) after << before.last();
                after << "new" + line;
                edits += QString(removed ? "\n-" : "\n ") + line + "\n+new" + line + '\n';
            }
            const auto result =
                Edits::parse(edits, "x")->appliedTo(before.join('\n').toStdString());
            RC_ASSERT(result && *result == after.join('\n').toStdString());
        }));
    }

    void aMistakeInEditsIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("edits");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* edits, const char* said) {
            QTest::newRow(said) << edits << said;
        };
        row("version 2\n-once();", "1: These edits need a newer Palanca");
        row("# nothing\n", "1: There is no edit");
        row("version 1\nonce();", "2: Start a line with +");
        row("step 2\n-once();\n\nstep 1\n", "4: Steps are numbered from 1, in order");
        row("-once();\n\n-once();", "3: The game does not have these lines");
        row("\n-twice();", "2: This edit fits in several places");
        row("\n\nset PAEC=2", "3: ");
    }
    void aMistakeInEditsIsNamedWithItsLine() {
        QFETCH(QString, edits);
        QFETCH(QString, said);
        const Result<Edits> read = Edits::parse(edits, "x");
        const Result<std::string> result =
            read ? read->appliedTo("const int PACE = 1;\nonce();\ntwice();\ntwice();\n")
                 : read.error();
        QVERIFY(!result);
        QVERIFY2(result.error().message.startsWith("x:" + said),
                 qPrintable(result.error().message));
    }
};

PALANCA_TEST(ExerciseFormatTest)
#include "ExerciseFormatTest.moc"
