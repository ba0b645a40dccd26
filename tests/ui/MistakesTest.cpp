#include "Typist.h"
#include "engine/run/FaultText.h"
#include "panes/code/Console.h"
#include "panes/code/LineNotes.h"

#include <QSignalSpy>

using namespace palanca;
using namespace palanca::test;

/// What the editor says of code that does not build, of a fault, and of what a game prints.
class MistakesTest : public QObject {
    Q_OBJECT

    static QStringList underlinedIn(CodeEditor& editor) {
        QStringList pieces;
        for (unsigned long mark = 0; mark <= CodeEditor::INDIC_MAX; mark++) {
            if (editor.SendScintilla(CodeEditor::SCI_INDICGETSTYLE, mark) !=
                CodeEditor::INDIC_SQUIGGLEPIXMAP)
                continue;
            for (long from = 0, to = 0; from < editor.length(); from = to) {
                to = editor.SendScintilla(CodeEditor::SCI_INDICATOREND, mark, from);
                if (to <= from) break;
                if (editor.SendScintilla(CodeEditor::SCI_INDICATORVALUEAT, mark, from) != 0)
                    pieces << editor.text(int(from), int(to));
            }
        }
        return pieces;
    }

    static constexpr int freeLine = TypistsGame::freeLine;

    static QString updating(const QString& statements, const QString& header = {}) {
        return QString(TypistsGame::source)
            .replace("game.taps++;\n\n", "game.taps++;\n    " + statements + '\n')
            .replace("px/s\n\n", "px/s\n" + header + '\n');
    }

    TypistsGame m_game;
    std::unique_ptr<Typist> m_desk;

private slots:
    void initTestCase() { m_desk = std::make_unique<Typist>(m_game.path()); }
    void cleanupTestCase() { m_desk.reset(); }
    void init() { m_desk->startOver(); }

    void aSlowTypistIsNotScoldedUntilTheCaretLeavesOrTheyAsk() {
        Typist& desk = *m_desk;
        desk.caretToEndOf(freeLine);
        desk.type("game.taps = 3");
        EVENTUALLY(desk.codeLine(freeLine).endsWith('3') && desk.isBroken());
        EVENTUALLY(desk.bar().text().startsWith("It does not build yet"));
        QCOMPARE(desk.note(freeLine), "");
        QCOMPARE(underlinedIn(desk.editor()), QStringList());
        desk.key("Up");
        EVENTUALLY(desk.note(freeLine).contains(';'));

        desk.caretToEndOf(freeLine);
        desk.type("0");
        EVENTUALLY(desk.bar().text().startsWith("It does not build yet"));
        QCOMPARE(desk.note(freeLine), "");
        desk.key("ctrl+Return");
        EVENTUALLY(desk.note(freeLine).contains(';'));
        QCOMPARE(desk.editor().caretLine(), freeLine);
    }

    void anErrorIsUnderlinedExplainedAndFixedInOneUndoStep() {
        Typist& desk = *m_desk;
        const QString mistaken = updating("game.tiks += 2;");
        desk.build(mistaken);
        EVENTUALLY(desk.isBroken() && desk.barButton("fix").isVisible());
        const Problem problem = desk.game().build().problems().at(0);
        QCOMPARE(underlinedIn(desk.editor()), QStringList{"tiks"});
        QCOMPARE(desk.note(freeLine), problem.explanation().remove('`'));
        desk.session().play(); // the last good build
        desk.waitTicks(2);
        desk.session().pause();

        desk.click(desk.barButton("line"));
        EVENTUALLY(desk.editor().hasFocus() && desk.editor().caretLine() == freeLine);
        const auto& words = desk.find<QPlainTextEdit>({}, &desk.bar());
        QVERIFY(!words.isVisible());
        desk.click(desk.barButton("details"));
        EVENTUALLY(words.isVisible() && words.toPlainText().contains("no member named"));
        desk.key("Escape");
        EVENTUALLY(!words.isVisible());
        QVERIFY(desk.editor().hasFocus());

        desk.click(desk.find<QToolButton>("es"));
        EVENTUALLY(desk.barButton("line").text().startsWith("Línea"));
        EVENTUALLY_EQUAL(desk.note(freeLine), problem.explanation().remove('`'));
        desk.click(desk.find<QToolButton>("en"));
        EVENTUALLY(desk.barButton("line").text().startsWith("Line"));

        desk.click(desk.barButton("fix"));
        EVENTUALLY(desk.isCurrent() && desk.bar().isHidden());
        QCOMPARE(desk.code(), updating("game.ticks += 2;"));
        QCOMPARE(desk.note(freeLine), "");
        desk.key("ctrl+z");
        EVENTUALLY_EQUAL(desk.code(), mistaken);
    }

    void aWarningIsShownWhileTheGameRunsOn() {
        m_desk->build(updating("if (game.taps = 4) game.ticks++;"));
        EVENTUALLY(m_desk->note(freeLine).contains("=="));
        QVERIFY(m_desk->isCurrent());
    }

    void theCodeInANoteHasAStyleOfItsOwn() {
        m_desk->build(updating("game.tiks = 1;"));
        EVENTUALLY(m_desk->note(freeLine).startsWith("Game has nothing"));
        QByteArray styles(1000, 0);
        m_desk->editor().SendScintilla(CodeEditor::SCI_ANNOTATIONGETSTYLES, freeLine - 1UL,
                                       styles.data());
        QVERIFY(styles[0] == styles[3] && styles[3] != styles[4]);
    }

    void aFixThatDoesNotBuildIsNeverOffered() {
        Typist& desk = *m_desk;
        const QString mistaken = updating("game.bal = 1;");
        QSignalSpy trials(&desk.find<FixTrial>(), &FixTrial::finished);
        desk.build(mistaken);
        EVENTUALLY(!trials.isEmpty() && desk.note(freeLine).contains("ball?"));
        desk.actions().fixProblem->trigger();
        QCOMPARE(desk.code(), mistaken);
        QVERIFY(!desk.barButton("fix").isVisible());
    }

    void aDismissedWarningStaysAwayUntilItsLineChanges() {
        Typist& desk = *m_desk;
        desk.build(updating("game.taps + 1;")); // which only the compiler finds
        EVENTUALLY(desk.note(freeLine).contains("throws it away") &&
                   desk.barButton("dismiss").isVisible());
        desk.key("shift+F4");
        EVENTUALLY(desk.bar().isHidden() && desk.note(freeLine).isEmpty());

        desk.build(updating("game.taps + 1;\n    game.taps + 2;", "\n"));
        EVENTUALLY(desk.note(freeLine + 2).contains("throws it away"));
        QCOMPARE(desk.note(freeLine + 1), "");
    }

    void aMissingSoundIsNotedUntilItsFileIsThere() {
        m_desk->build(updating("if (game.taps < 0) playSound(\"boing.wav\");"));
        EVENTUALLY(m_desk->note(freeLine).contains("no boing.wav"));
        writeFile(m_game.file("boing.wav"), "");
        EVENTUALLY_EQUAL(m_desk->note(freeLine), "");
    }

    void aPositionThatStopsBeingANumberIsNotedInPlay() {
        m_desk->build(updating("if (game.ticks > 6) game.ball.x = (game.ball.x + 1) * 1e30;"));
        EVENTUALLY(m_desk->isCurrent());
        m_desk->session().play();
        EVENTUALLY(m_desk->note(freeLine + 2).contains("stopped being a number"));
    }

    void eachFaultPausesOnItsLineAndMendingResumes_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* words, const char* statement) {
            QTest::newRow(words) << statement << words;
        };
        row("Endless loop", "while (game.ticks > 0) game.ball.x++;");
        row("index 7, but the list has 5", "int row[5] = {}; game.taps = row[game.ticks];");
        row("Null pointer", "int* volatile none = nullptr; *none = 1;");
        row("Division by zero", "game.taps = 10 / (game.ticks - 7);");
        row("recursion",
            "struct A { static int f(int n) { return f(n + 1) + 1; } }; game.taps = A::f(1);");
        row("exception", "throw 1;");
        row("room for 2", "List<int, 2> two; for (int i = 0; i < 3; i++) two.add(i);");
        row("256 MiB", "while (true) { char* volatile more = new char[50000000]; more[0] = 1; }");
    }
    void eachFaultPausesOnItsLineAndMendingResumes() {
        QFETCH(QString, statement);
        QFETCH(QString, words);
        Typist& desk = *m_desk;
        desk.build(updating("if (game.ticks == 7) { " + statement + " }"));
        EVENTUALLY(desk.isCurrent());
        desk.caretToEndOf(3);
        desk.session().play();
        EVENTUALLY(desk.session().fault());
        QVERIFY2(desk.note(freeLine).contains(words), qPrintable(desk.bar().text()));
        QVERIFY(!desk.session().isPlaying() && desk.session().tick() < 7);
        QCOMPARE(desk.editor().caretLine(), 3);

        desk.editor().setSelection(freeLine - 1, 0, freeLine, 0);
        desk.key("Return");
        desk.key("ctrl+Return");
        EVENTUALLY(desk.session().isPlaying() && desk.session().tick() > 7);
        EVENTUALLY(desk.bar().isHidden() && desk.note(freeLine).isEmpty());
    }

    void aFaultComesIntoSightAndItsNoteFollowsItsLine() {
        Typist& desk = *m_desk;
        const QString faulty = updating("game.taps = 1 / (7 - game.ticks);", QString(200, '\n'));
        desk.build(faulty);
        EVENTUALLY(desk.isCurrent());
        desk.caretToEndOf(1);
        QVERIFY(!desk.editor().isInSight(200 + freeLine));
        desk.session().play();
        EVENTUALLY(desk.session().fault() && desk.editor().isInSight(200 + freeLine));
        QCOMPARE(desk.editor().caretLine(), 1);

        desk.build("oops\n\n" + faulty);
        EVENTUALLY(desk.isBroken());
        EVENTUALLY_EQUAL(desk.note(202 + freeLine), FaultText::explain(*desk.session().fault()));
        QCOMPARE(desk.note(200 + freeLine), "");
    }

    void aRewrittenLineIsNoLongerBlamedForItsOldFault() {
        Typist& desk = *m_desk;
        desk.build(updating("game.taps = 1 / (7 - game.ticks);"));
        EVENTUALLY(desk.isCurrent());
        desk.session().play();
        EVENTUALLY(desk.session().fault() && !desk.note(freeLine).isEmpty());

        desk.build(updating("game.taps = 1"));
        EVENTUALLY(desk.isBroken());
        EVENTUALLY_EQUAL(desk.note(freeLine),
                         desk.game().build().problems().front().explanation().remove('`'));
    }

    void aBotsFaultBlamesNoLineOfTheGame() {
        Builder builder;
        Library library;
        connect(&builder, &Builder::finished, &builder, [&library](const BuildResult& result) {
            if (const auto* built = std::get_if<Built>(&result)) library = built->library;
        });
        builder.buildCompanion("bot", "#include \"bot.h\"\nstruct Bot { int none = 0; };\n"
                                      "void play(Bot& bot, const Sight&, Controls& controls) {\n"
                                      "controls.wait(5 / bot.none); }\n");
        EVENTUALLY(!library.isEmpty());
        m_desk->session().setBot(Session::Bot{library});
        m_desk->session().play();
        EVENTUALLY(m_desk->bar().text().contains("line 4 of bot.cpp. Division by zero"));
        QCOMPARE(m_desk->note(4), "");
    }

    void whatAGamePrintsShowsInAConsoleThatAFloodCannotFill() {
        Typist& desk = *m_desk;
        auto& console = desk.find<Console>();
        QVERIFY(console.isHidden());
        desk.build(
            updating(R"(if (game.ticks == 6) { printf("año %d\n", 6); std::cout << "<b>hi\n"; })"
                     R"( if (game.ticks > 6) for (int i = 0; i < 2000; i++) printf("%99d\n", i);)",
                     "#include <iostream>"));
        EVENTUALLY(desk.isCurrent());
        desk.key("F7");
        EVENTUALLY_EQUAL(console.text(), "año 6\n<b>hi");
        QVERIFY(console.isVisible());

        desk.session().play();
        desk.waitTicks(10);
        desk.key("F5"); // the window still listens
        EVENTUALLY(!desk.session().isPlaying() && console.text().endsWith(" 1999"));
        QCOMPARE(console.text().count('\n') + 1, Printout::mostLines);
        desk.click(desk.find<QToolButton>("close", &console));
        EVENTUALLY(console.isHidden());
    }
};

PALANCA_TEST(MistakesTest)
#include "MistakesTest.moc"
