#include "Dialogs.h"
#include "Tour.h"
#include "panes/art/ArtShelf.h"
#include "panes/art/ColorPicker.h"
#include "panes/art/GridDialog.h"
#include "panes/art/SpritePreview.h"
#include "support/Disk.h"
#include "support/GameRun.h"
#include "support/TinyGame.h"

#include <QMimeData>
#include <QSpinBox>

using namespace palanca;
using namespace palanca::test;

namespace {

QString sketchbookIn(const QTemporaryDir& folder) {
    const std::string source =
        TinyGame{.top = "const Color SKY = {0, 0, 255}; // behind it all\n"
                        "const Grid HERO = {\"...\", \"...\", \"...\"};\n"
                        "const Sound BEEP = {Wave::Saw, 300, 600};",
                 .update = "if (input.space.pressed) playSound({Wave::Sine, float(game.tick)});",
                 .draw = "canvas.clear(SKY);\n"
                         "canvas.sprite(HERO, {0, 0, 640, 360}, Color{255, 255, 0});"}
            .source();
    writeFile(folder.filePath("game.cpp"), source);
    return folder.path();
}

QRgb middleOfGame(Desk& desk) {
    const QImage picture = desk.screenshot(desk.viewport());
    return picture.pixel(picture.rect().center());
}

void clickChip(Desk& desk, const QString& name) {
    const auto click = [&desk](const QString& button) {
        auto& chip = desk.find<QToolButton>(button, &desk.find<ArtShelf>());
        settleLayouts(); // the shelf scrolls by itself as it unfolds
        desk.find<TuningPanel>().ensureWidgetVisible(&chip);
        desk.click(chip);
    };
    if (!desk.find<ArtShelf>().findChild<QToolButton*>(name)) click("art");
    (void)QTest::qWaitFor(
        [&] { return desk.find<ArtShelf>().findChild<QToolButton*>(name) != nullptr; });
    click(name);
}

template <class Dialog> Dialog& openFromChip(Desk& desk, const QString& name) {
    clickChip(desk, name);
    return activeDialog<Dialog>();
}

/// Over the editor, which would otherwise take the address as text.
void dropOnEditor(Desk& desk, const QString& path) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = desk.editor().mapTo(&desk.window(), QPoint(90, 30));
    QDragEnterEvent enter(place, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(desk.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(desk.window().windowHandle(), &drop);
}

} // namespace

class ArtTest : public QObject {
    Q_OBJECT

private slots:
    void aWallDraggedAcrossTheHorrorMapIsOneUndoStep() {
        Desk desk("horror");
        desk.session().pause();
        GridCanvas& canvas = openFromChip<GridDialog>(desk, "MAP").canvas();
        desk.moveMouse(canvas, canvas.placeOf({2, 8}).center());
        desk.xdotool({"mousedown", "1"});
        desk.moveMouse(canvas, canvas.placeOf({4, 8}).center());
        desk.moveMouse(canvas, canvas.placeOf({7, 8}).center());
        desk.xdotool({"mouseup", "1"});

        std::string expected = stockSource("horror");
        expected.replace(expected.find("\"#........#.......#.............#\",") + 3, 6, "######");
        QTRY_COMPARE(desk.document().text(), expected);
        desk.key("ctrl+z");
        QTRY_COMPARE(desk.document().text(), stockSource("horror"));
    }

    void aColourAndASpriteChangeTheRunningGameByKeyboard() {
        const QTemporaryDir folder;
        Desk desk(sketchbookIn(folder));
        const std::string original = desk.document().text();
        QTRY_COMPARE(middleOfGame(desk), qRgb(0, 0, 255));

        openFromChip<ColorPicker>(desk, "SKY").setCurrentColor(Qt::red);
        QVERIFY(desk.editor().text().contains("SKY = {255, 0, 0}; // behind it all"));
        desk.key("Escape");
        QTRY_VERIFY(desk.window().isActiveWindow() && !desk.window().findChild<ColorPicker*>());
        QCOMPARE(desk.document().text(), original);
        QVERIFY(!desk.document().undoStack().canUndo());

        auto& picker = openFromChip<ColorPicker>(desk, "SKY");
        for (const QColor color : {Qt::red, Qt::green}) picker.setCurrentColor(color);
        desk.key("Return");
        QTRY_COMPARE_WITH_TIMEOUT(middleOfGame(desk), qRgb(0, 255, 0), deskPatience);
        QCOMPARE(desk.document().undoStack().count(), 1);

        openFromChip<GridDialog>(desk, "HERO");
        desk.xdotool({"key", "x", "Down", "Right", "space", "Escape"});
        QTRY_VERIFY(desk.editor().text().contains("{\"x..\", \".x.\", \"...\"}"));
        QTRY_COMPARE_WITH_TIMEOUT(middleOfGame(desk), qRgb(255, 255, 0), deskPatience);
    }

    void aSheetIsPaintedInItsColoursResizedAndPreviewed() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("game.cpp"),
                  TinyGame{.top = R"(const Grid HERO = {"#.o.", "#.o."};)",
                           .draw = "canvas.sprite(HERO, {0, 0, 64, 64}, {{'#', {200, 0, 0}}, "
                                   "{'o', {0, 0, 200}}}, {.frame = game.tick, .columns = 2});"}
                      .source());
        Desk desk(folder.path());
        auto& dialog = openFromChip<GridDialog>(desk, "HERO");
        const QPoint inCell = dialog.canvas().placeOf({2, 1}).topLeft() + QPoint(4, 4);
        QCOMPARE(dialog.canvas().grab().toImage().pixel(inCell), qRgb(0, 0, 200));
        const SpritePreview& preview = desk.find<SpritePreview>({}, &dialog);
        for (const QRgb color : {qRgb(0, 0, 200), qRgb(200, 0, 0)})
            QTRY_COMPARE(preview.frameInView().pixel(0, 0), color);

        desk.find<QSpinBox>("columns", &dialog).setFocus();
        desk.xdotool({"key", "Up", "Tab", "Up"});
        QTRY_VERIFY(desk.editor().text().contains(R"({"#..o..", "#..o..", "......"})"));
        QCOMPARE(preview.frameInView().size(), QSize(3, 3));
        desk.document().undoStack().undo();
        QCOMPARE(desk.find<QSpinBox>("rows", &dialog).value(), 2);
    }

    void theLettersOfAMapArePlainlyDifferent() {
        const GridPalette colors(findDrawings(R"(const Grid M = {"aAbcPpXoO@k*1"};)").at(0));
        const std::string letters = "aAbcPpXoO@k*1";
        for (const char one : letters) {
            for (const char other : letters) {
                const QColor a = colors.colorOf(one);
                const QColor b = colors.colorOf(other);
                const double apart =
                    std::hypot(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue());
                QVERIFY2(one == other || apart > 60, qPrintable(a.name() + b.name()));
            }
        }
    }

    void aSoundPlaysAtOnceOrOnceTheGameHasWorkedItOut() {
        const QTemporaryDir folder;
        Desk desk(sketchbookIn(folder));
        std::vector<SoundCue> played;
        connect(&desk.game(), &OpenGame::soundWanted, &desk.window(),
                [&played](const SoundCue& cue) { played.push_back(cue); });
        clickChip(desk, "BEEP");
        QTRY_COMPARE(played.size(), 1U);
        QCOMPARE(played[0].toPitch, 600.0F);

        clickChip(desk, "update()");
        QTRY_VERIFY(desk.find<NoticeBar>().text().contains("while the game runs"));
        desk.key("space");
        QTRY_COMPARE(desk.presses(GameKey::Space), 1);
        desk.waitTicks(2);
        clickChip(desk, "update()");
        QTRY_COMPARE(played.size(), 2U);
        QVERIFY(played[1].wave == SoundCue::Wave::Sine && played[1].fromPitch > 0);
    }

    void aDroppedPictureShowsInAStockGameAndInItsCaptures() {
        const QTemporaryDir folder;
        Desk desk("snake", Language::Spanish);
        const NoticeBar& notices = desk.find<NoticeBar>();
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        for (const char* name : {"foto.ppm", "piña.png"})
            QVERIFY(picture.save(folder.filePath(name)));

        dropOnEditor(desk, folder.filePath("foto.ppm"));
        QTRY_VERIFY(notices.text().contains("foto.ppm") && notices.text().contains("PNG"));
        dropOnEditor(desk, folder.filePath("piña.png"));
        QTRY_VERIFY(notices.text().contains("canvas.picture(\"piña.png\", {20, 20, 4, 4});"));
        QCOMPARE(desk.document().text(), stockSource("snake"));
        QVERIFY(!QFile::exists(desk.game().folder().path + "/piña.png"));

        desk.session().pause();
        desk.session().seek(0);
        desk.document().setText(
            TinyGame{.draw = "canvas.picture(\"piña.png\", {0, 0, 640, 360});"}.source());
        QTRY_COMPARE_WITH_TIMEOUT(middleOfGame(desk), qRgb(255, 0, 255), deskPatience);

        const QDir captures(desk.workspace().folder() + "/captures");
        for (const auto& [keys, ending] : {std::pair{"F12", ".png"}, {"shift+F12", ".gif"}}) {
            const QString type = ending;
            desk.key(keys);
            QTRY_VERIFY_WITH_TIMEOUT(notices.text().contains(captures.path()) &&
                                         notices.text().endsWith(type),
                                     deskPatience);
            const QImage saved(captures.filePath(captures.entryList({'*' + type}).value(0)));
            QCOMPARE(saved.pixel(saved.rect().center()), qRgb(255, 0, 255));
        }
    }

    void aPictureThatAnotherProgramSavesShowsInAPausedGame() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("game.cpp"),
                  TinyGame{.draw = "canvas.picture(\"sky.png\", {0, 0, 640, 360});"}.source());
        Desk desk(folder.path());
        desk.session().pause();
        QImage picture(4, 4, QImage::Format_RGB32);
        for (const QRgb color : {qRgb(255, 0, 255), qRgb(0, 255, 0)}) {
            picture.fill(color);
            QVERIFY(picture.save(desk.game().folder().file("sky.png")));
            QTRY_COMPARE_WITH_TIMEOUT(middleOfGame(desk), color, deskPatience);
        }
    }

    void aScreenshotIsRefusedWhileTheStickIsOut() {
        const QTemporaryDir disk;
        Desk desk("runner");
        QVERIFY(!desk.workspace().moveTo(disk.filePath("stick")));
        QVERIFY(QDir().rename(disk.filePath("stick"), disk.filePath("pocket")));
        desk.actions().saveScreenshot->trigger();
        QVERIFY(desk.find<NoticeBar>().text().contains("plug that in again"));
        QVERIFY(!QFile::exists(disk.filePath("stick/captures")));
    }
};

PALANCA_TEST(ArtTest)
#include "ArtTest.moc"
