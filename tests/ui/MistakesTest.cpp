#include "Typist.h"
#include "code/Console.h"
#include "code/LineNotes.h"
#include "run/FaultText.h"
#include "support/Children.h"

#include <QFile>

using namespace palanca;
using namespace palanca::test;

class MistakesTest : public QObject {
    Q_OBJECT

    static constexpr int freeLine = TypistsGame::freeLine;

    static QString updating(const QString& statements, const QString& header = {}) {
        return QString(TypistsGame::source)
            .replace("game.taps++;\n\n", "game.taps++;\n    " + statements + '\n')
            .replace("px/s\n\n", "px/s\n" + header + '\n');
    }
    static QString reporting(const QString& name) {
        return QString(TypistsGame::source).replace("\"taps\"", '"' + name + '"');
    }
    void build(const QString& code) {
        m_desk->setCode(code);
        m_desk->actions().build->trigger();
    }
    void startPausedAt(Tick tick) {
        Session& session = m_desk->session();
        session.pause();
        session.restart();
        for (Tick i = 0; i < tick; i++) session.step();
        EVENTUALLY(session.tick() == tick && m_desk->reported("ticks") == tick);
    }
    QToolButton& button(const char* name) {
        return m_desk->find<QToolButton>(name, &m_desk->bar());
    }

    /// The real compiler, which first waits for ever if the game holds the word "slow".
    void useStallingCompiler() {
        const QString script = m_game.file("stalling-g++");
        QFile::remove(m_game.file("stalled"));
        QVERIFY(!Files::write(script,
                              QString("#!/bin/sh\nif grep -q slow game.cpp; then\n"
                                      "sleep 600 & echo $! > '%1'; wait\nfi\nexec '%2' \"$@\"\n")
                                  .arg(m_game.file("stalled"), Builder::compiler())
                                  .toUtf8()));
        QVERIFY(
            QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        qputenv("PALANCA_CXX", script.toUtf8());
    }
    static QByteArray contentsOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
    }
    QString stalledProcess() { return contentsOf(m_game.file("stalled")); }
    static bool isAlive(const QString& process) {
        const QByteArray status = contentsOf("/proc/" + process + "/status");
        return !status.isEmpty() && !status.contains("zombie");
    }

    TypistsGame m_game;
    std::unique_ptr<Typist> m_desk;

private slots:
    void initTestCase() { m_desk = std::make_unique<Typist>(m_game.path()); }
    void cleanupTestCase() { m_desk.reset(); }

    void init() {
        qunsetenv("PALANCA_CXX");
        m_desk->workspace().set(settings::autoBuild, true);
        build(TypistsGame::source);
        EVENTUALLY(m_desk->isCurrent() && m_desk->reports("taps"));
        startPausedAt(5);
        EVENTUALLY(m_desk->bar().isHidden());
    }

    void aNewFieldKeepsTheRunAndTheEditorKeepsTheKeyboard() {
        Typist& desk = *m_desk;
        desk.viewport().setFocus();
        desk.session().play();
        desk.key("space");
        EVENTUALLY_EQUAL(desk.reported("taps"), 1.0);
        desk.session().pause();
        const Seed seed = desk.session().recording().seed;

        desk.caretToEndOf(18);
        desk.type("\nshow.number(\"points\", game.points);");
        desk.caretToEndOf(11);
        desk.type("\nif (input.space.pressed) game.points += 7;");
        desk.caretToEndOf(TypistsGame::fieldLine);
        desk.type("\nint points = 100;");
        EVENTUALLY(desk.isCurrent() && desk.reports("points"));
        EVENTUALLY_EQUAL(desk.reported("points"), 107.0);
        QCOMPARE(desk.reported("ticks"), double(desk.session().tick()));
        QVERIFY(desk.session().tick() > 5);
        QCOMPARE(desk.session().recording().seed, seed);
        QVERIFY(desk.editor().hasFocus());
        EVENTUALLY(desk.bar().isHidden());
    }

    void aNewConstantGetsItsSliderAndTypingMovesIt() {
        Typist& desk = *m_desk;
        desk.caretToEndOf(3);
        desk.type("const int BONUS = 2; // [0..100]");
        EVENTUALLY(desk.isCurrent() && findByName(desk.session().built()->constants, "BONUS"));
        const Slider& slider = desk.find<Slider>({}, &desk.row("BONUS"));
        const auto percent = [&] {
            return 100 * (slider.value() - slider.minimum()) /
                   (slider.maximum() - slider.minimum());
        };
        QCOMPARE(percent(), 2);
        desk.editor().setCursorPosition(2, 19);
        desk.type("5");
        EVENTUALLY_EQUAL(percent(), 25);
        QVERIFY(desk.isCurrent());
    }

    void aSoonerEndingStopsJustBeforeItAndSaysSo() {
        Typist& desk = *m_desk;
        build(QString(TypistsGame::source)
                  .replace("\"play\"", R"(game.ticks < 3 ? "play" : "lost")"));
        EVENTUALLY(desk.bar().text().contains("ends sooner"));
        QCOMPARE(desk.session().tick(), Tick(2));
        QCOMPARE(desk.scene(), "play");
        desk.key("F7");
        EVENTUALLY(desk.bar().isHidden());
    }

    void aSlowerOlderBuildNeverReplacesANewerOne() {
        useStallingCompiler();
        build(reporting("slow"));
        EVENTUALLY(!stalledProcess().isEmpty());
        EVENTUALLY_EQUAL(m_desk->bar().text(), "Building…");
        build(reporting("newer"));
        EVENTUALLY(m_desk->reports("newer"));
        EVENTUALLY(!isAlive(stalledProcess()));
        QVERIFY(m_desk->isCurrent() && m_desk->reports("newer"));
    }

    void withAutomaticBuildingOffAButtonBuilds() {
        Typist& desk = *m_desk;
        desk.actions().autoBuild->trigger();
        desk.setCode(reporting("later"));
        EVENTUALLY(desk.bar().text().startsWith("Out of date"));
        QTest::qWait(600); // longer than the pause that starts an automatic build
        QCOMPARE(desk.game().build().state(), LiveBuild::State::Edited);
        desk.click(button("build"));
        EVENTUALLY(desk.reports("later") && desk.bar().isHidden());
    }

    void aSlowTypistIsNotScoldedUntilTheCaretLeavesOrTheyAsk() {
        Typist& desk = *m_desk;
        desk.caretToEndOf(freeLine);
        desk.type("game.taps = 3");
        EVENTUALLY(desk.codeLine(freeLine).endsWith('3') && desk.isBroken());
        EVENTUALLY(desk.bar().text().startsWith("It does not build yet"));
        QCOMPARE(desk.note(freeLine), "");
        QCOMPARE(desk.find<LineNotes>().underlined(), QStringList());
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
        build(mistaken);
        EVENTUALLY(desk.isBroken() && button("fix").isVisible());
        const Problem problem = desk.game().build().problems().at(0);
        QCOMPARE(desk.find<LineNotes>().underlined(), QStringList{"tiks"});
        QCOMPARE(desk.note(freeLine), problem.explanation());
        desk.session().play(); // the last good build
        desk.waitTicks(2);
        desk.session().pause();

        desk.click(button("line"));
        EVENTUALLY(desk.editor().hasFocus() && desk.editor().caretLine() == freeLine);
        const auto& words = desk.find<QPlainTextEdit>({}, &desk.bar());
        QVERIFY(!words.isVisible());
        desk.click(button("details"));
        EVENTUALLY(words.isVisible() && words.toPlainText().contains("no member named"));
        desk.key("Escape");
        EVENTUALLY(!words.isVisible());
        QVERIFY(desk.editor().hasFocus());

        desk.click(desk.find<QToolButton>("es"));
        EVENTUALLY(button("line").text().startsWith("Línea"));
        EVENTUALLY_EQUAL(desk.note(freeLine), problem.explanation());
        desk.click(desk.find<QToolButton>("en"));
        EVENTUALLY(button("line").text().startsWith("Line"));

        desk.click(button("fix"));
        EVENTUALLY(desk.isCurrent() && desk.bar().isHidden());
        QCOMPARE(desk.code(), updating("game.ticks += 2;"));
        QCOMPARE(desk.note(freeLine), "");
        desk.key("ctrl+z");
        EVENTUALLY_EQUAL(desk.code(), mistaken);
    }

    void aWarningIsShownWhileTheGameRunsOn() {
        build(updating("if (game.taps = 4) game.ticks++;"));
        EVENTUALLY(m_desk->note(freeLine).contains("=="));
        QVERIFY(m_desk->isCurrent());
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
        build(updating("if (game.ticks == 7) { " + statement + " }"));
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
        build(faulty);
        EVENTUALLY(desk.isCurrent());
        desk.caretToEndOf(1);
        QVERIFY(!desk.editor().isInSight(200 + freeLine));
        desk.session().play();
        EVENTUALLY(desk.session().fault() && desk.editor().isInSight(200 + freeLine));
        QCOMPARE(desk.editor().caretLine(), 1);

        build("oops\n\n" + faulty);
        EVENTUALLY(desk.isBroken());
        EVENTUALLY_EQUAL(desk.note(202 + freeLine), FaultText::explain(*desk.session().fault()));
        QCOMPARE(desk.note(200 + freeLine), "");
    }

    void aRewrittenLineIsNoLongerBlamedForItsOldFault() {
        Typist& desk = *m_desk;
        build(updating("game.taps = 1 / (7 - game.ticks);"));
        EVENTUALLY(desk.isCurrent());
        desk.session().play();
        EVENTUALLY(desk.session().fault() && !desk.note(freeLine).isEmpty());

        build(updating("game.taps = 1"));
        EVENTUALLY(desk.isBroken());
        EVENTUALLY_EQUAL(desk.note(freeLine), desk.game().build().problems().front().explanation());
    }

    void aBotsFaultBlamesNoLineOfTheGame() {
        Builder builder;
        QString library;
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
        build(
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

    void withNoCompilerTheEditorSaysWhatToInstallAndTheRestWorks() {
        Typist& desk = *m_desk;
        qputenv("PALANCA_CXX", m_game.file("none").toUtf8());
        desk.document().setValues({{"SPEED", 90}});
        QVERIFY(desk.isCurrent());
        build(reporting("unbuilt"));
        EVENTUALLY(desk.bar().text().contains("apt install g++"));
        desk.session().play();
        desk.waitTicks(2);

        qunsetenv("PALANCA_CXX");
        desk.click(button("build"));
        EVENTUALLY(desk.reports("unbuilt"));
    }

    void noChildOutlivesTheWindow() {
        useStallingCompiler();
        build(reporting("slow"));
        EVENTUALLY(!stalledProcess().isEmpty());
        QVERIFY(childProcesses().size() >= 2); // the player and the compiler
        m_desk->window().close();
        m_desk.reset();
        QCOMPARE(childProcesses().size(), 0);
        EVENTUALLY(!isAlive(stalledProcess()));
    }
};

PALANCA_TEST(MistakesTest)
#include "MistakesTest.moc"
