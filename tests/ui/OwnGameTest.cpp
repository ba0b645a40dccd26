#include "Dialogs.h"
#include "Typist.h"
#include "content/starter/NewGame.h"
#include "panes/recipes/RecipePane.h"
#include "shell/classroom/ConsentDialog.h"
#include "shell/games/GameCard.h"
#include "shell/games/NewGameCard.h"
#include "support/Disk.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>

using namespace palanca;
using namespace palanca::test;

class OwnGameTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsMadeGivenARecipeRenamedAndTrashed() {
        Desk desk;
        answerNextDialog(desk, "Nave\n");
        desk.click(desk.find<NewGameCard>());
        desk.waitForGame();
        QCOMPARE(desk.window().windowTitle(), "Nave — Palanca");
        const std::string atFirst = desk.document().text();

        EVENTUALLY(desk.window().isActiveWindow());
        desk.key("ctrl+shift+r");
        EVENTUALLY(desk.window().findChild<RecipePane*>());
        desk.type("S\n");
        EVENTUALLY(desk.game().build().state() == LiveBuild::State::Current &&
                   desk.document().constant("SHOT_SPEED"));
        desk.waitTicks(2);
        QVERIFY(desk.row("SHOT_SPEED").isVisible());
        desk.key("Escape");
        desk.key("space");
        EVENTUALLY_EQUAL(desk.presses(GameKey::Space), 1);
        const std::string withRecipe = desk.document().text();
        desk.key("ctrl+z");
        EVENTUALLY(desk.document().text() == atFirst);
        desk.key("ctrl+y");

        desk.key("ctrl+g");
        EVENTUALLY(cardOf(desk, "Nave") && hasPicture(*cardOf(desk, "Nave")));
        cardOf(desk, "Nave")->setFocus();
        answerNextDialog(desk, "Cohete\n");
        desk.key("F2");
        EVENTUALLY(cardOf(desk, "Cohete") && desk.window().isActiveWindow());
        QVERIFY(!cardOf(desk, "Nave"));
        cardOf(desk, "Cohete")->setFocus();
        desk.key("Return");
        desk.waitForGame();
        QVERIFY(desk.document().text() == withRecipe);

        answerNextDialog(desk, "\t ");
        desk.actions().trashGame->trigger();
        QVERIFY(!cardOf(desk, "Cohete"));
        QVERIFY(*Files::readText(QDir::homePath() + "/.local/share/Trash/files/Cohete/game.cpp") ==
                withRecipe);
    }

    void aTemplateIsChosenByKeyboardAndShowsItsPage() {
        Desk desk;
        answerNextDialog(desk, "Zorro\tA p\n");
        desk.actions().newGame->trigger();
        desk.waitForGame();
        QVERIFY(desk.document().constant("JUMP_FORCE"));
        QVERIFY(desk.find<LessonPane>().text().toPlainText().contains("stomp"));
        QVERIFY(desk.find<LessonPane>().isVisible());

        desk.actions().recipes->toggle();
        const auto* list = desk.find<RecipePane>().findChild<QListWidget*>();
        QCOMPARE(list->currentItem()->text(), "Shoot");
        QVERIFY(list->item(0)->font().strikeOut() && !list->currentItem()->font().strikeOut());
    }

    void theLessonGivesWayWhileItDoesNotFitAndRecipesTakeTheNewNames() {
        Desk desk;
        answerNextDialog(desk, "Nave\n");
        desk.actions().newGame->trigger();
        desk.waitForGame();
        QString source = QString::fromStdString(desk.document().text());
        source.replace("STAR_SPEED", "CAIDA").replace("hero", "nave");
        source.replace("int score", "Box meta = {0, 0, 9, 9};\n    int score");
        desk.document().setText(source.toStdString());
        EVENTUALLY(desk.window().findChild<RecipePane*>() && desk.find<RecipePane>().isVisible());
        QVERIFY(!desk.find<LessonPane>().isVisible());
        QVERIFY(!desk.find<RecipePane>().isAncestorOf(QApplication::focusWidget()));

        desk.find<RecipePane>().choose("shoot");
        auto* names = desk.find<RecipePane>().findChild<QComboBox*>();
        QCOMPARE(names->currentText(), "game.nave");
        names->setCurrentText("game.meta");
        desk.click(desk.find<QPushButton>("addRecipe"));
        EVENTUALLY(desk.document().text().find("add(game.meta.center())") != std::string::npos);
        desk.click(desk.find<QToolButton>("openApi"));
        EVENTUALLY(desk.window().findChild<QDialog*>("api"));

        desk.document().setText(desk.document().original());
        EVENTUALLY(desk.find<LessonPane>().isVisible());
    }

    void aGameGoesOnFromTheStickThatTheWorkIsMovedTo() {
        Desk desk;
        answerNextDialog(desk, "Nave\n");
        desk.actions().newGame->trigger();
        desk.waitForGame();
        desk.document().setValues({{"SPEED", 123}});
        const QTemporaryDir stick;
        answerNextDialog(desk, stick.path() + '\n');
        desk.actions().moveWork->trigger();
        EVENTUALLY(desk.game().folder().path.startsWith(QDir(stick.path()).canonicalPath()));
        QCOMPARE(desk.document().constant("SPEED")->value, 123);
        QVERIFY(desk.find<NoticeBar>().text().contains(stick.path()));
    }

    void aTeachersFolderOpensFromTheMenuOnceAgreedAndNamesItsMistake() {
        const QTemporaryDir root;
        const GameFolder game =
            *NewGame::create(root.filePath("clase"), "Clase", *NewGame::theTemplate());
        QFile::remove(game.file("lesson.en.md"));
        writeFile(game.file("lesson.es.md"), "# Hola\n\nAtrapa [estrellas](code:drwa).\n");
        Desk desk;
        whenShown<QFileDialog>(desk.window(), [&](QFileDialog& dialog) {
            // Not typed: Enter would only close the list of completions, if that had come up.
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(game.path);
            desk.type("\n");
        });
        desk.key("ctrl+o");
        EVENTUALLY(desk.window().findChild<ConsentDialog*>() &&
                   desk.find<ConsentDialog>().isActiveWindow());
        desk.click(desk.find<QPushButton>("run"));
        desk.waitForGame();
        QVERIFY(desk.find<LessonPane>().text().toPlainText().contains("Atrapa estrellas"));
        QVERIFY(desk.find<NoticeBar>().text().contains("lesson.es.md, line 3"));
        desk.actions().chooseGame->trigger();
        QVERIFY(cardOf(desk, "Clase"));
    }

    void playSpeaksTheLanguageOfTheLearnerWhoMadeTheGame() {
        const QTemporaryDir learner;
        Workspace(learner.path()).set(settings::language, "es");
        const GameFolder game =
            *NewGame::create(learner.filePath("own/a"), "Owl", *NewGame::theTemplate());
        writeFile(game.file("game.json"),
                  "{\"version\": 1, \"title\": {\"en\": \"Owl\", \"es\": \"Lechuza\"}}");
        QProcess play;
        play.start(QCoreApplication::applicationDirPath() + "/palanca", {"play", game.path});
        const bool isInSpanish = QTest::qWaitFor(
            [] {
                return QProcess::execute("xdotool",
                                         {"sleep", "0.2", "search", "--name", "Lechuza"}) == 0;
            },
            3 * typistPatience);
        play.kill();
        play.waitForFinished();
        QVERIFY(isInSpanish);
    }

    void playTakesKeysAndEndsWithTheLineOfAFault() {
        const QTemporaryDir root;
        const GameFolder game =
            *NewGame::create(root.filePath("a"), "Fragile", *NewGame::theTemplate());
        writeFile(game.sourcePath(),
                  Files::read(game.sourcePath())
                      ->replace("game.star.y +=",
                                "if (input.space.held) List<int>()[0] = 1; game.star.y +="));
        QProcess play;
        play.start(QCoreApplication::applicationDirPath() + "/palanca", {"play", game.path});
        const auto hasEnded = [&play] {
            QProcess::execute("xdotool", {"key", "space", "sleep", "0.2"});
            return play.state() == QProcess::NotRunning;
        };
        QVERIFY(QTest::qWaitFor(hasEnded, 3 * typistPatience));
        QCOMPARE(play.exitCode(), 1);
        QVERIFY(play.readAllStandardError().contains("game.cpp:21: at tick"));
    }

private:
    static GameCard* cardOf(Desk& desk, const QString& title) {
        for (GameCard* card : desk.window().findChildren<GameCard*>())
            if (card->accessibleName() == title) return card;
        return nullptr;
    }
    static void answerNextDialog(Desk& desk, const QString& keys) {
        whenShown<QWidget>(desk.window(), [&desk, keys](QWidget&) { desk.type(keys); });
    }
};

PALANCA_TEST(OwnGameTest)
#include "OwnGameTest.moc"
