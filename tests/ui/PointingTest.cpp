#include "Paused.h"
#include "shell/workbench/ShapePointer.h"
#include "support/FromGame.h"

#include <QCheckBox>

using namespace palanca;
using namespace palanca::test;

class PointingTest : public QObject {
    Q_OBJECT

    static QPoint onViewport(Desk& desk, QPointF inGame) {
        const QPointF origin = desk.viewport().toGame({0, 0});
        const double scale = desk.viewport().toGame({1, 0}).x() - origin.x();
        return ((inGame - origin) / scale).toPoint();
    }

private slots:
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

    void thePauseBadgeKeepsOffAPlayerAtTheFootOfThePicture() {
        Desk desk("invaders");
        desk.key("Return");
        EVENTUALLY_EQUAL(desk.scene(), "play");
        desk.key("F5");
        EVENTUALLY(isStill(desk));
        Viewport& viewport = desk.viewport();
        const auto buttonAt = [&viewport](double y) {
            const QPointF inWidget(viewport.width() / 2.0, fromGame(viewport, {0, y}).y());
            return viewport.buttonAt(inWidget);
        };
        const Frame frame = desk.session().frame();
        EVENTUALLY_EQUAL(buttonAt(frame.picture.screen.y * 0.65), desk.actions().playPause);
        const Rect ship = frame.report.protagonists()->boxes.front();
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
};

PALANCA_TEST(PointingTest)
#include "PointingTest.moc"
