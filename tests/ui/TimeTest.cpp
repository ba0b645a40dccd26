#include "Links.h"
#include "Typist.h"
#include "game/ShapePointer.h"
#include "run/Replay.h"
#include "support/GameRun.h"
#include "time/GhostButton.h"
#include "time/GhostSketch.h"
#include "time/Timeline.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QJsonDocument>

using namespace palanca;
using namespace palanca::test;

class TimeTest : public QObject {
    Q_OBJECT

    static bool isStill(Desk& desk) {
        return !desk.session().isPlaying() && !desk.session().isBusy() &&
               !desk.find<GhostButton>().ghosts().isBusy();
    }
    static bool isStillAt(Desk& desk, Tick tick) {
        return isStill(desk) && desk.session().tick() == tick;
    }

    /// The runner's: paused at tick 94, before a jump that ends on a block at tick 138.
    static void startExperiment(Desk& desk) {
        const std::vector<Lesson::Page>& pages = desk.game().teaching().english.pages;
        for (std::size_t page = 0; !pages.at(page).markdown.contains("(experiment:"); page++)
            desk.actions().nextPage->trigger();
        clickLink(desk, "experiment:");
        EVENTUALLY(isStillAt(desk, 94));
    }

    static void clickTimeline(Desk& desk, Tick tick) {
        auto& timeline = desk.find<Timeline>();
        const QPointF place = timeline.pointOf({desk.session().place().run, tick});
        desk.click(timeline, QPoint(qRound(place.x()), timeline.height() - 8));
    }

    static QPoint onViewport(Desk& desk, QPointF inGame) {
        const QPointF origin = desk.viewport().toGame({0, 0});
        const double scale = desk.viewport().toGame({1, 0}).x() - origin.x();
        return ((inGame - origin) / scale).toPoint();
    }

    /// The height, in the game, of the highest ghost on the screen below the legend; -1 for none.
    static double topOfGhost(Desk& desk) {
        const QImage screen = desk.screenshot(desk.viewport());
        for (int y = 60; y < screen.height(); y++)
            for (int x = 0; x < screen.width(); x++)
                if (screen.pixel(x, y) == GhostSketch::presentInk.rgb())
                    return desk.viewport().toGame(QPointF(x, y)).y();
        return -1;
    }

    static QString watched(Desk& desk, const QString& name) {
        return desk.find<QLabel>(name, &desk.find<WatchPanel>()).text();
    }

    static void chooseFile(Desk& desk, QAction* action, const QString& path) {
        action->trigger();
        const QPointer dialog = &desk.find<QFileDialog>();
        QVERIFY(QTest::qWaitForWindowActive(dialog, typistPatience));
        desk.key("ctrl+a");
        desk.type(path + '\n');
        EVENTUALLY(!dialog);
    }

private slots:
    void lookingBackShowsThatTickAndChangesNothing() {
        Desk desk("runner");
        desk.key("Return");
        EVENTUALLY_EQUAL(desk.scene(), "lost");
        desk.key("F5");
        EVENTUALLY(isStill(desk));
        desk.find<ToolTabs>().showPanel(&desk.find<WatchPanel>());
        const Run played = desk.session().run();
        const BestScores best = desk.game().progress().best(Progress::Rules::Original);
        QVERIFY(best.front() > 0);

        desk.drag(desk.find<Timeline>(), 0.9, 0);
        EVENTUALLY(isStillAt(desk, 0));
        EVENTUALLY_EQUAL(watched(desk, "scene"), "title");
        const std::vector<Moment> moments = desk.find<Timeline>().moments().all();
        const Tick ending =
            std::ranges::find(moments, Moment::Kind::Ending, &Moment::kind)->place.tick;
        clickTimeline(desk, ending - 30);
        EVENTUALLY(isStill(desk) && std::abs(desk.session().tick() - (ending - 30)) < 15);
        const Tick tick = desk.session().tick() + 1;
        desk.xdotool({"key", "F7", "F7", "F6"});
        EVENTUALLY(isStillAt(desk, tick));

        Replay straight(*desk.session().built(), played.recording, desk.session().view());
        QVERIFY(desk.session().frame().picture ==
                std::get<Frame>(straight.goTo(tick, true)).picture);
        EVENTUALLY_EQUAL(watched(desk, "metres"), QString::number(desk.reported("metres")));
        QVERIFY(desk.session().recording() == played.recording);
        QCOMPARE(desk.document().text(), stockSource("runner"));
        QCOMPARE(desk.game().progress().best(Progress::Rules::Original), best);
    }

    void aSliderBendsTheGhostUntilItClearsTheBlock() {
        Desk desk("runner");
        startExperiment(desk);
        auto& button = desk.find<GhostButton>();
        QCOMPARE(button.ghosts().now()->end, Forecast::End::Lost);
        const double middleAtTheTop = 300 - 22 - 112;
        EVENTUALLY(std::abs(topOfGhost(desk) - middleAtTheTop) < 5);

        desk.drag(desk.find<Slider>({}, &desk.row("GRAVITY")), 0.39, 0.24);
        EVENTUALLY(desk.value("GRAVITY") < 1600 && isStill(desk));
        EVENTUALLY_EQUAL(button.accessibleDescription(),
                         "Now: plays on\nBefore: loses after 0.73 s");
        EVENTUALLY(topOfGhost(desk) > 0 && topOfGhost(desk) < middleAtTheTop - 30);

        QString sceneAfterTheBlock;
        connect(&desk.session(), &Session::frameChanged, &button, [&](const Frame& frame) {
            if (frame.tick > 160 && sceneAfterTheBlock.isEmpty()) sceneAfterTheBlock = desk.scene();
        });
        desk.key("shift+F7");
        EVENTUALLY_EQUAL(sceneAfterTheBlock, "play");
        desk.session().disconnect(&button);
    }

    void aCodeEditBendsTheGhostAndTheMenuTurnsItOff() {
        Typist desk("runner");
        startExperiment(desk);
        const Ghosts& ghosts = desk.find<GhostButton>().ghosts();
        desk.setCode(desk.code().replace("+= GRAVITY * DT", "+= GRAVITY * DT * 0.7"));
        EVENTUALLY(ghosts.before() && isStillAt(desk, 94));
        QCOMPARE(ghosts.before()->end, Forecast::End::Lost);
        QCOMPARE(ghosts.now()->end, Forecast::End::None);
        EVENTUALLY(topOfGhost(desk) > 0);

        desk.moveMouse(desk.find<GhostButton>());
        desk.xdotool(
            {"click", "1", "key", "Up", "Return"}); // at once: an open menu has its own loop
        EVENTUALLY_EQUAL(topOfGhost(desk), -1);
    }

    void aChangeThatBendsNothingIsOnlyToldToThoseWhoAskedForGhosts() {
        Desk desk("runner");
        startExperiment(desk);
        auto& button = desk.find<GhostButton>();
        desk.document().setValues({{"MAX_SPEED", 900}});
        EVENTUALLY(button.ghosts().before() && isStill(desk));
        QCOMPARE(button.accessibleDescription(), "");
        desk.moveMouse(button);
        desk.xdotool({"click", "1", "key", "Down", "Return"});
        EVENTUALLY_EQUAL(button.accessibleDescription(), "Your change does not alter this path");
    }

    void theSwitchesDrawHitBoxesAndHeldKeys() {
        Desk desk("runner");
        startExperiment(desk);
        desk.find<ToolTabs>().showPanel(&desk.find<WatchPanel>());
        const auto look = [&desk](QPointF from, QPointF to) {
            return desk.screenshot(desk.viewport())
                .copy(QRect(onViewport(desk, from), onViewport(desk, to)));
        };
        EVENTUALLY(topOfGhost(desk) > 0);
        const QImage cat = look({90, 230}, {140, 300});
        desk.click(desk.find<QCheckBox>("hitBoxes"), QPoint(8, 10));
        EVENTUALLY(look({90, 230}, {140, 300}) != cat);

        const auto whiteOnTheKeys = [&] {
            const QImage keys = look({0, 304}, {170, 316});
            int count = 0;
            for (int x = 0; x < keys.width(); x++)
                count += keys.pixel(x, keys.height() / 2) == qRgb(255, 255, 255) ? 1 : 0;
            return count;
        };
        desk.click(desk.find<QCheckBox>("heldKeys"), QPoint(8, 10));
        desk.session().seek(104);
        EVENTUALLY(whiteOnTheKeys() > 10);
        desk.key("F6");
        EVENTUALLY_EQUAL(whiteOnTheKeys(), 0);
    }

    void aShapeLeadsToTheLineThatDrewIt() {
        const TypistsGame game;
        Typist desk(game.path());
        desk.key("F5");
        EVENTUALLY(isStill(desk));
        const auto& pointer = desk.find<ShapePointer>();
        desk.moveMouse(desk.viewport(), onViewport(desk, {30, 30}));
        EVENTUALLY(pointer.line() > 0);
        QVERIFY(desk.codeLine(pointer.line()).contains("canvas.circle"));
        const int line = pointer.line();
        desk.moveMouse(desk.viewport(), onViewport(desk, {55, 55})); // in its box, but not in it
        EVENTUALLY_EQUAL(pointer.line(), 0);

        const auto caretLine = [&desk] {
            int row = 0;
            int column = 0;
            desk.editor().getCursorPosition(&row, &column);
            return row + 1;
        };
        desk.click(desk.viewport(), onViewport(desk, {30, 30}));
        EVENTUALLY_EQUAL(caretLine(), line);
        QVERIFY(!desk.session().isPlaying());
        desk.caretToEndOf(1);
        desk.xdotool({"key", "ctrl+1", "Next"});
        EVENTUALLY_EQUAL(caretLine(), line);
    }

    void theTicksBeforeACrashCanBeSteppedThrough() {
        const TypistsGame game;
        const QString crashing =
            QString(TypistsGame::source)
                .replace("game.ticks++;", "game.ticks++, game.taps = 90 / (40 - game.ticks);");
        QVERIFY(!Files::write(game.file("game.cpp"), crashing.toStdString()));
        Typist desk(game.path());
        EVENTUALLY(desk.session().fault() && isStillAt(desk, 39));
        desk.find<ToolTabs>().showPanel(&desk.find<WatchPanel>());
        EVENTUALLY_EQUAL(watched(desk, "taps"), "90");
        desk.xdotool({"key", "F6", "F6"});
        EVENTUALLY_EQUAL(watched(desk, "taps"), "30");
        desk.drag(desk.find<Timeline>(), 0.5, 0);
        EVENTUALLY_EQUAL(watched(desk, "ticks"), "0");

        EVENTUALLY(isStill(desk) && desk.session().fault());
        const Forecast ghost = desk.find<GhostButton>().ghosts().now().value();
        QVERIFY(ghost.end == Forecast::End::Fault && ghost.to == 39);
        QCOMPARE(desk.find<Timeline>().moments().all().back().kind, Moment::Kind::Crash);
    }

    void newCodeThatFaultsBeforeTheTickInViewHasNoGhost() {
        Typist desk("runner");
        startExperiment(desk);
        const Ghosts& ghosts = desk.find<GhostButton>().ghosts();
        const QString good = desk.code();
        desk.setCode(QString(good).replace("game.sceneTime += DT;", "throw 1;"));
        EVENTUALLY(desk.session().fault() && isStill(desk));
        QVERIFY(!ghosts.now() && !ghosts.before());
        desk.setCode(good);
        EVENTUALLY(ghosts.now() && isStillAt(desk, 94));
    }

    void waitingOnTheTitleAndAfterTheEndLeavesThePlayMostOfTheBar() {
        const TypistsGame game;
        const QString waiting =
            QString(TypistsGame::source)
                .replace("show.scene(\"play\")", "show.scene(game.ticks <= 600 ? \"title\" : "
                                                 "game.ticks < 900 ? \"play\" : \"lost\")");
        QVERIFY(!Files::write(game.file("game.cpp"), waiting.toStdString()));
        Typist desk(game.path());
        Session& session = desk.session();
        session.pause();
        EVENTUALLY(isStill(desk));
        for (const Tick tick : {600, 900, 3000}) {
            for (Tick next = session.tick(); next < tick; next++) session.step();
            EVENTUALLY(isStillAt(desk, tick));
        }

        auto& timeline = desk.find<Timeline>();
        const auto place = [&timeline](Tick tick) { return timeline.pointOf({0, tick}).x(); };
        QVERIFY(place(900) - place(600) > 0.7 * (place(3000) - place(0)));
        for (const auto& [tick, within] : {std::pair(750, 3), {300, 20}, {2000, 60}}) {
            clickTimeline(desk, tick);
            EVENTUALLY(isStill(desk) && std::abs(session.tick() - tick) <= within);
        }
    }

    void thePauseBadgeKeepsOffAPlayerAtTheFootOfThePicture() {
        Desk desk("invaders");
        desk.key("Return");
        EVENTUALLY_EQUAL(desk.scene(), "play");
        desk.key("F5");
        EVENTUALLY(isStill(desk));
        Viewport& viewport = desk.viewport();
        const auto buttonAt = [&viewport](double y) {
            const QPointF inWidget(viewport.width() / 2.0, viewport.fromGame({0, y}).y());
            return viewport.buttonAt(inWidget);
        };
        const Frame frame = desk.session().frame();
        EVENTUALLY_EQUAL(buttonAt(frame.picture.screen.y * 0.65), desk.actions().playPause);
        const Rect ship = protagonistsOf(frame.report)->boxes.front();
        QVERIFY(!buttonAt(ship.y) && !buttonAt(ship.y + ship.height));
    }

    void aLineThatDrewAWholeMapGetsOneFrameAndNoGrid() {
        const TypistsGame game;
        const QString tiled =
            QString(TypistsGame::source)
                .replace("canvas.circle(game.ball, SPEED, WHITE);",
                         "for (int i = 0; i < 400; i++) canvas.box({20.0f + i % "
                         "20 * 10, 20.0f + i / 20 * 10, 10, 10}, Color{0, 0, 255});");
        QVERIFY(!Files::write(game.file("game.cpp"), tiled.toStdString()));
        Typist desk(game.path());
        desk.key("F5");
        EVENTUALLY(isStill(desk));
        const auto lookAt = [&desk](QPointF from, QPointF to) {
            return desk.screenshot(desk.viewport())
                .copy({onViewport(desk, from), onViewport(desk, to)});
        };
        EVENTUALLY_EQUAL(lookAt({30, 30}, {40, 40}).pixelColor(0, 0), QColor(Qt::blue));
        const QImage inside = lookAt({30, 30}, {80, 80});
        const QImage lastCorner = lookAt({210, 210}, {230, 230});
        desk.moveMouse(desk.viewport(), onViewport(desk, {150, 195}));
        EVENTUALLY(lookAt({210, 210}, {230, 230}) != lastCorner);
        QCOMPARE(lookAt({30, 30}, {80, 80}), inside);
    }

    void aSavedRunOpensAndRunsToTheSameEnd() {
        Desk desk("runner");
        desk.key("Return");
        EVENTUALLY_EQUAL(desk.scene(), "play");
        desk.document().setValues({{"ACCELERATION", 70}});
        desk.key("space");
        EVENTUALLY_EQUAL(desk.scene(), "lost");
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.txt");
        chooseFile(desk, desk.actions().saveRecording, path);
        EVENTUALLY(desk.find<NoticeBar>().text().contains("saved as “" + path));
        EVENTUALLY(isStill(desk));
        const Tick end = desk.session().tick();
        const double speed = desk.reported("speed");

        QProcess command;
        command.start(QCoreApplication::applicationDirPath() + "/palanca",
                      {"run", "runner", "--input", path});
        QVERIFY(command.waitForFinished(typistPatience));
        const QJsonObject last = QJsonDocument::fromJson(command.readAll()).object();
        QCOMPARE(last["tick"].toInt(), end);
        QCOMPARE(float(last["numbers"]["speed"].toDouble()), float(speed));

        desk.actions().resetAll->trigger();
        desk.actions().restart->trigger();
        EVENTUALLY_EQUAL(desk.scene(), "title");
        chooseFile(desk, desk.actions().openRecording, path);
        EVENTUALLY(isStillAt(desk, end));
        QCOMPARE(desk.reported("speed"), speed);
    }
};

PALANCA_TEST(TimeTest)
#include "TimeTest.moc"
