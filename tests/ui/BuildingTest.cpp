#include "Typist.h"
#include "support/Children.h"
#include "support/StandInCompiler.h"

#include <QFile>

using namespace palanca;
using namespace palanca::test;

/// How an edit reaches the running game, whatever the compiler does.
class BuildingTest : public QObject {
    Q_OBJECT

    static QString reporting(const QString& name) {
        return QString(TypistsGame::source).replace("\"taps\"", '"' + name + '"');
    }

    /// The real compiler, which first waits for ever if the game holds the word "slow".
    void useStallingCompiler() {
        const QString script = m_game.file("stalling-g++");
        QFile::remove(m_game.file("stalled"));
        QVERIFY(!Files::write(script,
                              QString("#!/bin/sh\nif grep -q slow game.cpp; then\n"
                                      "sleep 600 & echo $! > '%1'; wait\nfi\nexec '%2' \"$@\"\n")
                                  .arg(m_game.file("stalled"), Toolchain::findCompiler())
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
        m_desk->actions().showInside->setChecked(true);
        m_desk->startOver();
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
        desk.build(QString(TypistsGame::source)
                       .replace("\"play\"", R"(game.ticks < 3 ? "play" : "lost")"));
        EVENTUALLY(desk.bar().text().contains("ends sooner"));
        QCOMPARE(desk.session().tick(), Tick(2));
        QCOMPARE(desk.scene(), "play");
        desk.key("F7");
        EVENTUALLY(desk.bar().isHidden());
    }

    void aSlowerOlderBuildNeverReplacesANewerOne() {
        useStallingCompiler();
        m_desk->build(reporting("slow"));
        EVENTUALLY(!stalledProcess().isEmpty());
        EVENTUALLY_EQUAL(m_desk->bar().text(), "Building…");
        m_desk->build(reporting("newer"));
        EVENTUALLY(m_desk->reports("newer"));
        EVENTUALLY(!isAlive(stalledProcess()));
        QVERIFY(m_desk->isCurrent() && m_desk->reports("newer"));
    }

    void theBuildRunsDuringThePauseAndOnlyItsResultWaits() {
        m_desk->actions().showInside->setChecked(false); // its traced build would count too
        const StandInCompiler compiler;
        LiveBuild& build = m_desk->game().build();
        m_desk->setCode(reporting("early"));
        // Holding the pause open stands for a learner who has not stopped typing.
        QTimer& pause = m_desk->find<QTimer>({}, &build);
        pause.stop();
        EVENTUALLY(Builder::findBuilt(m_desk->document().text()));
        QVERIFY(build.state() == LiveBuild::State::Edited && !m_desk->reports("early"));
        int buildsBeforeItsFrame = 0; // the compiler's warnings come later
        const QObject listener;
        connect(&m_desk->session(), &Session::frameChanged, &listener, [&] {
            if (buildsBeforeItsFrame == 0 && m_desk->reports("early"))
                buildsBeforeItsFrame = compiler.builds();
        });
        pause.start();
        EVENTUALLY(m_desk->reports("early"));
        QCOMPARE(buildsBeforeItsFrame, 1);
    }

    void withAutomaticBuildingOffAButtonBuilds() {
        Typist& desk = *m_desk;
        desk.actions().autoBuild->trigger();
        desk.setCode(reporting("later"));
        EVENTUALLY(desk.bar().text().startsWith("Out of date"));
        desk.session().play();
        desk.waitTicks(45); // longer than any pause that would end in a build
        QCOMPARE(desk.game().build().state(), LiveBuild::State::Edited);
        desk.click(desk.barButton("build"));
        EVENTUALLY(desk.reports("later") && desk.bar().isHidden());
    }

    void withNoCompilerTheEditorSaysWhatToInstallAndTheRestWorks() {
        Typist& desk = *m_desk;
        qputenv("PALANCA_CXX", m_game.file("none").toUtf8());
        desk.document().setValues({{"SPEED", 90}});
        QVERIFY(desk.isCurrent());
        desk.build(reporting("unbuilt"));
        EVENTUALLY(desk.bar().text().contains("apt install g++"));
        desk.session().play();
        desk.waitTicks(2);

        qunsetenv("PALANCA_CXX");
        desk.click(desk.barButton("build"));
        EVENTUALLY(desk.reports("unbuilt"));
    }

    void noChildOutlivesTheWindow() {
        useStallingCompiler();
        m_desk->build(reporting("slow"));
        EVENTUALLY(!stalledProcess().isEmpty());
        QVERIFY(childProcesses().size() >= 2); // the player and the compiler
        m_desk->window().close();
        m_desk.reset();
        QCOMPARE(childProcesses().size(), 0);
        EVENTUALLY(!isAlive(stalledProcess()));
    }
};

PALANCA_TEST(BuildingTest)
#include "BuildingTest.moc"
