#include "course/marking/Marking.h"

#include "course/marking/MarkedWork.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace palanca::test {

class MarkingTest : public QObject {
    Q_OBJECT

    static GameMarks withPoints(int points, const QString& id = "maze-1a2b") {
        return {.id = id, .folder = "maze", .title = "Maze", .criteria = {{"works", points}}};
    }
    MarkBook onDisk() const { return MarkBook::read(m_workspace->folder()); }

    std::optional<QTemporaryDir> m_root;
    std::optional<Workspace> m_workspace;
    const PupilId m_ana{"Ana Núñez", {"maze-1a2b"}};
    const PupilId m_luis{"Luis", {}, {"3B/luis"}};

private slots:
    void init() {
        m_workspace.reset();
        m_root.emplace();
        m_workspace.emplace(m_root->filePath("teacher"));
    }

    void whatIsTypedReachesTheDiskByItself() {
        Marking marking(*m_workspace);
        GameMarks marks = withPoints(2);
        marks.tasks["explain"] = 0;
        marks.remark = "¡Bien!\nSigue.";
        marks.setComment("a\nint x;\n", 2, "=Name it.");
        marking.setMarks(m_ana, marks, "maze");
        QTRY_COMPARE(onDisk().marksOf(m_ana).games, std::vector{marks});
        QCOMPARE(onDisk().marksOf(m_ana).task("maze-1a2b", "explain", 4), 0);
        QCOMPARE(onDisk().marksOf(m_ana).commentLines(),
                 QStringList({"Maze: ¡Bien! Sigue.", "Maze, line 2: =Name it."}));
    }

    void aLaterHandInHasTheMarksAndANamesakeHasNot() {
        Marking(*m_workspace).setMarks(m_ana, withPoints(2), "maze");
        QVERIFY(onDisk().marksOf({" ANA  NÚÑEZ", {"history/new.cpp", "maze-1a2b"}}).ownGame());
        QVERIFY(onDisk().marksOf({"Luis", m_ana.traces}).games.empty());

        const PupilId namesake{m_ana.key, {"pong-9f9f"}};
        QVERIFY(onDisk().marksOf(namesake).games.empty());
        Marking(*m_workspace).setMarks(namesake, withPoints(1, "pong-9f9f"), "maze");
        QCOMPARE(onDisk().marksOf(m_ana).games, std::vector{withPoints(2)});
    }

    void theLastProjectsMarkIsNotTheNextOnes() {
        GameMarks october = withPoints(2);
        october.remark = "Good maze.";
        october.tasks["explain"] = 1;
        october.assignments << "october";
        Marking(*m_workspace).setMarks(m_ana, october, "maze");
        const Marks all = onDisk().marksOf(m_ana);
        QCOMPARE(all.forAssignment("october").games, std::vector{october});
        const Marks november = all.forAssignment("november");
        QVERIFY(!november.ownGame() && november.commentLines().isEmpty());
        QCOMPARE(november.task(october.id, "explain", 4), 1);
    }

    void oneGameIsMarkedApartForEachAssignment() {
        GameMarks october = withPoints(1);
        GameMarks november = withPoints(2);
        october.assignments << "october";
        november.assignments << "november";
        for (const GameMarks& marks : {october, november})
            Marking(*m_workspace).setMarks(m_ana, marks, "maze");
        QCOMPARE(onDisk().marksOf(m_ana).forAssignment("october").games, std::vector{october});
        QCOMPARE(onDisk().marksOf(m_ana).forAssignment("november").games, std::vector{november});
    }

    void twoWindowsKeepEachOthersGames() {
        Marking(*m_workspace).setMarks(m_ana, withPoints(1), "maze");
        Workspace second(m_workspace->folder());
        Marking here(*m_workspace);
        Marking(second).setMarks(m_ana, withPoints(3, "pong"), "maze");
        here.setMarks(m_ana, withPoints(2), "maze");
        here.save();
        QCOMPARE(onDisk().marksOf(m_ana).games,
                 (std::vector{withPoints(2), withPoints(3, "pong")}));
    }

    void marksFollowTheTeacherToAStick() {
        Marking marking(*m_workspace);
        marking.setMarks(m_ana, withPoints(1), "maze");
        marking.save();
        marking.setMarks(m_luis, withPoints(2), "maze");
        QVERIFY(!m_workspace->moveTo(m_root->filePath("stick")));
        QVERIFY(onDisk().marksOf(m_ana).ownGame() && onDisk().marksOf(m_luis).ownGame());
    }

    void aDamagedFileIsNamedAndKept() {
        const QString path = m_workspace->folder() + "/marking/Ana-1.json";
        writeFile(path, "{\"learner\": ");
        Marking(*m_workspace).setMarks({"Ana"}, withPoints(2), "maze");
        QVERIFY(onDisk().unread.at(0).message.contains("Ana-1.json"));
        QCOMPARE(readFile(path), "{\"learner\": ");
    }

    void editingTheRubricLosesNoPoints() {
        const PointsGiven given{{"works", 3}, {"code", 2}};
        Rubric rubric = Rubric::usual();
        QCOMPARE(rubric.totalOf(given), 5);
        QCOMPARE(rubric.totalOf({}), std::nullopt);
        rubric.criteria.front().title = "Runs";
        rubric.criteria.front().most = 1;
        QCOMPARE(rubric.totalOf(given), 3);
        QCOMPARE(rubric.most(), 10);
    }

    void anAssignmentThatWasMarkedKeepsItsRubric() {
        const Rubric other{{{"fun", "Fun", 10}}};
        Marking marking(*m_workspace);
        marking.settleRubric("term-1");
        marking.setRubric("term-2", other);
        marking.save();
        QCOMPARE(onDisk().rubricFor("term-1"), Rubric::usual());
        QCOMPARE(onDisk().rubricFor("term-2"), other);
        QCOMPARE(onDisk().rubricFor("term-3"), other);
    }

    void aCommentFollowsItsLineThroughAnyOtherEdit() {
        QRandomGenerator random(3);
        for (int round = 0; round < 100; round++) {
            QStringList lines;
            for (int i = 0; i < 12; i++) lines << QString("int a%1;").arg(i);
            const int at = random.bounded(12);
            GameMarks marks;
            marks.setComment(lines.join('\n'), at + 1, "Why?");
            const QString wanted = lines[at] = "\t  " + lines[at];
            for (int i = 0; i < 4; i++) {
                lines.removeAt(random.bounded(int(lines.size())));
                lines.insert(random.bounded(int(lines.size())), "// new");
            }
            QCOMPARE(placedIn(lines.join('\n'), marks.comments).at(0).line,
                     lines.indexOf(wanted) + 1);
        }
    }

    void version1Opens() {
        const MarkBook book = MarkBook::read(samplePath("marking-v1"));
        const Marks marks = book.marksOf(m_ana);
        QCOMPARE(book.rubricFor("").totalOf(marks.ownGame()->criteria), 7);
        QCOMPARE(marks.task("paseo", "explain", 4), 3);
        QCOMPARE(marks.task("paseo", "explain", 2), 2);

        const MarkedWork work = orAbandon(MarkedWork::read(samplePath("marks-v1.palanca-marks")));
        const QString page = work.markdown(Language::Spanish);
        for (const char* piece :
             {"passed: 1 of 2", "✓ Salto", "**1 of 3 steps**", "Points: 1.33 of 2", "◐",
              "Rubric: 7 / 10", "[Line 2](comment:1/2)"})
            QVERIFY2(page.contains(piece), piece);
    }

    void whatIsWrongWithReturnedMarksIsNamed() {
        const QString path = m_root->filePath("Ana.palanca-marks");
        const QByteArray whole = readFile(samplePath("marks-v1.palanca-marks"));
        writeFile(path, "\xEF\xBB\xBF" + QByteArray(whole).replace("\n", "\r\n"));
        QCOMPARE(orAbandon(MarkedWork::read(path)).learner, "Ana Núñez");
        writeFile(path, whole.left(200));
        QVERIFY(MarkedWork::read(path).error().message.contains("not copied whole"));
        writeFile(path, R"({"version": 2})");
        QVERIFY(MarkedWork::read(path).error().message.contains("newer Palanca"));
    }
};

PALANCA_TEST(MarkingTest)

} // namespace palanca::test

#include "MarkingTest.moc"
