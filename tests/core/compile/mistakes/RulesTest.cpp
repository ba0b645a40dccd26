#include "RuleExample.h"
#include "compile/mistakes/CompilerWarnings.h"
#include "compile/mistakes/NoteText.h"
#include "core/compile/build/Examples.h"
#include "support/Test.h"

#include <QStandardPaths>

#include <set>

using namespace palanca;
using namespace palanca::test;

/// Every example of every Rule, through the real compiler. All that builds is built together.
class RulesTest : public QObject {
    Q_OBJECT

    struct Row {
        const Rule* rule;
        const char* written;
        RuleExample example;
        bool builds() const { return example.builds.value_or(rule->effect == Rule::Builds); }
    };
    std::vector<Row> m_rows;
    std::map<std::string, QString> m_compilerWarnings;
    std::vector<std::string> m_mended; ///< right examples, and what the fixes made

    void addRows(const std::function<bool(const Row&)>& wanted) const {
        QTest::addColumn<int>("index");
        for (int index = 0; const Row& row : m_rows) {
            if (wanted(row)) QTest::addRow("%s %d", row.rule->name.data(), index) << index;
            index++;
        }
    }

    void askForWarnings(const std::vector<std::string>& games) {
        Anthology all;
        std::vector<int> firstLines;
        for (const std::string& game : games) firstLines.push_back(all.add(game));
        const QString words = CompilerWarnings::askAndWait(all.text());
        if (words.isEmpty()) { // as it is for what does not build
            const Problems errors = findErrors(all.text(), Builder::buildAndWait(all.text()));
            QVERIFY2(errors.empty(), describe(errors));
        }
        for (std::size_t i = 0; i < games.size(); i++)
            m_compilerWarnings[games[i]] = Anthology::partOf(words, firstLines[i], games[i]);
    }

    /// Few examples call the functions that they define.
    Problems warningsIn(const std::string& source, const Rule* rule) {
        Problems warnings = findWarnings(source, {}, m_compilerWarnings[source]);
        std::erase_if(warnings, [rule](const Problem& note) {
            return note.is("never-called") && note.rule != rule;
        });
        return warnings;
    }

    static QByteArray tell(const Row& row, const Problems& problems) {
        return row.written + ('\n' + describe(problems));
    }

private slots:
    void initTestCase() {
        std::vector<std::string> building;
        for (const Rule* rule : Rule::all()) {
            if (rule->effect == Rule::Plays) continue; // PlayNotesTest plays those
            for (const char* written : rule->examples) {
                const Row& row =
                    m_rows.emplace_back(Row{rule, written, RuleExample::read(written)});
                if (row.builds() && !row.example.wrong.empty())
                    building.push_back(row.example.wrong);
            }
        }
        askForWarnings(building);
    }

    void eachRuleHasItsOwnNameAWrongExampleAndItsCodeMarked() {
        std::set<std::string_view> names;
        for (const Rule* rule : Rule::all()) {
            QVERIFY2(names.insert(rule->name).second, rule->name.data());
            QVERIFY2(
                std::ranges::any_of(rule->examples,
                                    [](const char* one) { return QString(one).contains("⟦"); }),
                rule->name.data());
            QVERIFY2(QString(rule->text).count('`') % 2 == 0, rule->text);
        }
    }

    void wrongCodeGetsItsNoteWhereItBelongs_data() {
        addRows([](const Row& row) { return !row.example.wrong.empty(); });
    }

    void wrongCodeGetsItsNoteWhereItBelongs() {
        QFETCH(int, index);
        const Row& row = m_rows.at(index);
        const std::string& source = row.example.wrong;
        Problems problems = row.builds() ? warningsIn(source, row.rule)
                                         : findErrors(source, Builder::buildAndWait(source));
        // That slip is told both where the variable is declared and where it is used.
        if (row.rule->name == "whole-for-time")
            std::erase_if(problems, [](const Problem& note) {
                return note.is("time-in-whole") || note.is("time-from-whole");
            });
        QVERIFY2(problems.size() == 1 && problems[0].rule == row.rule, tell(row, problems));
        const Problem& problem = problems[0];
        QVERIFY2(problem.span == row.example.underlined,
                 tell(row, problems) + "\nunderlined: " +
                     source.substr(problem.span.offset, problem.span.length).c_str());
        QCOMPARE(problem.severity == Problem::Severity::Warning, row.builds());
        QVERIFY2(!problem.explanation().contains("``") || problem.details.contains("`"),
                 tell(row, problems));
        QVERIFY2(problem.fix.has_value() == row.example.hasFix, tell(row, problems));
        if (!problem.fix) return;
        const std::string mended = problem.fix->appliedTo(source);
        if (!row.example.right.empty())
            QVERIFY2(codeOf(mended) == codeOf(row.example.right), mended.c_str());
        else
            m_mended.push_back(mended);
    }

    void rightCodeAndEveryFixBuildWithNoNote() {
        std::vector<std::string> games = m_mended;
        std::vector<const Rule*> rules(games.size());
        for (const Row& row : m_rows) {
            if (row.example.right.empty()) continue;
            games.push_back(row.example.right);
            rules.push_back(row.rule);
        }
        askForWarnings(games);
        QByteArray alarms;
        for (std::size_t i = 0; i < games.size(); i++)
            for (const Problem& note : warningsIn(games[i], rules[i]))
                alarms += '\n' + describe({note}) + games[i].substr(note.span.offset, 60).c_str();
        QVERIFY2(alarms.isEmpty(), alarms);
    }

    void clangLeadsToTheSameLine_data() {
        if (QStandardPaths::findExecutable("clang++").isEmpty()) QSKIP("clang++ is not installed");
        // It takes a no-break space for a space.
        addRows([](const Row& row) {
            return !row.builds() && row.written == row.rule->examples.front() &&
                   row.rule->name != "invisible-space";
        });
    }

    void clangLeadsToTheSameLine() {
        QFETCH(int, index);
        const Row& row = m_rows.at(index);
        const std::string& source = row.example.wrong;
        const ScopedVariable compiler("PALANCA_CXX", "clang++");
        const Problems problems = findErrors(source, Builder::buildAndWait(source));
        const int line =
            1 + int(std::ranges::count(source.substr(0, row.example.underlined.offset), '\n'));
        QVERIFY2(linesOf(problems) == std::vector{line}, tell(row, problems));
    }

    void aNoteAndItsFixSayWhatIsTrue_data() {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* written, const char* expected) {
            QTest::newRow(expected) << QByteArray(written) << QString(expected);
        };
        row("if (game.score != (1 || 2)) game.speed = 0;", "`game.score != 1 && game.score != 2`");
        row("if (game.score == 1 && 2) game.speed = 0;", "`game.score == 1 || game.score == 2`");
        row("top: const float BOOST = 40; // px/s\nupdate: game.ball.x += SPEED + BOOST;",
            "+= (SPEED + BOOST) * DT;");
        row("game.ball.x += (SPEED + 40) * 2;", "+= (SPEED + 40) * 2 * DT;");
        row("game.score -= 0.5;", "taking away 0.5: from 3 it goes down to 2");
        row("int v = 2.5 * 3; game.score = v;", "`2.5 * 3` becomes 7");
        row("top: Box ghost; update: Box b = game.hero;\nb.x += 5;\nghost = b;\nb.x += 5;",
            "the change on line 26");
    }

    void aNoteAndItsFixSayWhatIsTrue() {
        QFETCH(QByteArray, written);
        QFETCH(QString, expected);
        const std::string source = RuleExample::read(written).right;
        const Problems notes = findWarnings(source);
        QVERIFY2(notes.size() == 1, describe(notes));
        QString said = notes[0].explanation();
        if (notes[0].fix) said += QString::fromStdString(notes[0].fix->appliedTo(source));
        QVERIFY2(said.contains(expected), qPrintable(said));
    }

    void aPastedTableGetsNoNote() {
        QByteArray decimals = "top: const float WAVE[] = {";
        QByteArray colours = "const Color INKS[] = {";
        for (int i = 0; i < 5000; i++) {
            decimals += "0.25, ";
            colours += "{10, 20, 30},\n";
        }
        const Problems notes =
            findWarnings(RuleExample::read(QByteArray(decimals + "};" + colours + "};")).right);
        QVERIFY2(notes.empty(), describe(notes));
    }

    void aNoteIsSplitAtItsCodeEvenWhereThatIsABacktick() {
        QStringList code;
        for (const NotePiece& piece : piecesOfNote("Between `y` and `o`, no ``` goes."))
            if (piece.isCode) code << piece.text;
        QCOMPARE(code, (QStringList{"y", "o", "`"}));
    }
};

PALANCA_TEST(RulesTest)
#include "RulesTest.moc"
