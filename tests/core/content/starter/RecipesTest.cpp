#include "Kitchen.h"
#include "support/GameRun.h"
#include "support/Test.h"

#include <QRegularExpression>

#include <set>

using namespace palanca;
using namespace palanca::test;

class RecipesTest : public QObject, Kitchen {
    Q_OBJECT

private slots:
    void eachHasItsWordsInBothLanguagesAndATestBelow() {
        QVERIFY(m_book.recipes().size() >= 15);
        QStringList tests;
        for (int i = 0; i < metaObject()->methodCount(); i++)
            tests << QString::fromLatin1(metaObject()->method(i).name());
        for (const Recipe& recipe : m_book.recipes()) {
            QVERIFY2(!recipe.title.spanish.isEmpty() && !recipe.explanation.spanish.isEmpty() &&
                         !tests.filter(QRegularExpression('^' + recipe.id + "[A-Z]")).isEmpty(),
                     qPrintable(recipe.id));
        }
    }

    void moveIsNoFasterOnADiagonal() {
        GameRun run(with({"move"}), {{"SPEED", 120}});
        run.press(GameKey::Up);
        run.press(GameKey::Left);
        run.advance(60);
        QVERIFY(run.box("hero").y < 286);
        QCOMPARE(qRound(std::hypot(run.box("hero").x - 306, run.box("hero").y - 286)), 120);
    }

    void mouseDrawsTheHeroToIt() {
        GameRun run(with({"mouse"}));
        run.moveMouse({100, 80});
        run.advance(90);
        QCOMPARE(qRound(run.box("hero").x), 100 - 14);
        QCOMPARE(qRound(run.box("hero").y), 80 - 14);
    }

    void jumpLandsOnAPlatform() {
        GameRun run(with({"jump"}));
        run.press(GameKey::Right);
        run.advance(30);
        run.release(GameKey::Right);
        QCOMPARE(run.box("hero").y, 320 - 28);
        run.tap(GameKey::Space);
        run.advance(60);
        QCOMPARE(run.box("hero").y, 240 - 28);
    }

    void levelStopsTheHeroAtAWall() {
        GameRun run(with({"level"}));
        run.press(GameKey::Left);
        run.advance(120);
        QVERIFY(run.box("hero").x >= 40 && run.box("hero").x < 45);
    }

    void platformsComeFromAJumpAndALevelInEitherOrder() {
        for (const QStringList& ids : {QStringList{"jump", "level"}, {"level", "jump"}}) {
            GameRun run(with(ids));
            run.press(GameKey::Down);
            run.advance(20);
            QCOMPARE(run.box("hero").y, 320 - 28);
            run.press(GameKey::Left);
            run.advance(12);
            run.tap(GameKey::Up);
            run.advance(28);
            run.release(GameKey::Left);
            run.advance(60);
            QCOMPARE(run.box("hero").y, 240 - 28); // on the ledge of row 6
        }
    }

    void rivalHasTheArrowsAndTheHeroTheLetters() {
        GameRun run(with({"rival", "move"}), {{"SPEED", 120}});
        run.press(GameKey::Down);
        run.press(letterKey('a'));
        run.advance(30);
        QCOMPARE(run.box("rival"), (Rect{566, 46 + 60, 28, 28}));
        QCOMPARE(run.box("hero"), (Rect{306 - 60, 286, 28, 28}));
        run.release(letterKey('a'));
        run.advance(90);
        run.release(GameKey::Down);
        run.press(GameKey::Left);
        QVERIFY(run.advanceUntil([&run] { return run.number("tags") == 1; }, 300) > 0);
    }

    void patrolIsStompedFromAboveAndHurtsFromTheSide() {
        const std::string source = with({"clear", "patrol"});
        GameRun walker(source);
        walker.press(GameKey::Right);
        QVERIFY(ticksToLose(walker) > 0);

        GameRun jumper(source, {{"PATROL_SPEED", 0}, {"JUMP_FORCE", 450}});
        jumper.advance(10);
        jumper.tap(GameKey::Space);
        jumper.press(GameKey::Right);
        QVERIFY(jumper.advanceUntil([&] { return scoreOf(jumper) == 5; }, 100) > 0);
        QCOMPARE(jumper.boxes("guard").size(), 1);
        QCOMPARE(jumper.scene(), "play");
    }

    void livesAreLostOneAtATimeWhicheverCameFirst() {
        for (const QStringList& ids : {QStringList{"lives", "chase"}, {"chase", "lives"}}) {
            GameRun run(with(ids), {{"MONSTER_SPEED", 300}, {"SAFE_TIME", 1}});
            QVERIFY(run.advanceUntil([&run] { return run.number("lives") == 2; }, 200) > 0);
            QVERIFY(std::abs(ticksToLose(run) - 2 * 60) <= 2);
        }
    }

    void levelsLeadFromDoorToDoorToAWin() {
        GameRun run(with({"clear", "levels"}));
        const auto walk = [&run](GameKey key, Tick ticks) {
            run.press(key);
            run.advance(ticks);
            run.release(key);
        };
        walk(GameKey::Right, 70);
        run.press(GameKey::Up);
        QVERIFY(run.advanceUntil([&run] { return run.number("level") == 2; }, 100) > 0);
        run.release(GameKey::Up);
        QCOMPARE(run.box("hero"), (Rect{306, 286, 28, 28}));
        walk(GameKey::Up, 50);
        walk(GameKey::Left, 70);
        walk(GameKey::Up, 30);
        walk(GameKey::Right, 130);
        QCOMPARE(run.scene(), "won");
    }

    void levelsCanAlsoBeClimbedFromTheSide() {
        GameRun run(with({"clear", "levels", "jump"}));
        const auto leap = [&run](GameKey key, double fromX, double toX) {
            const auto isPast = [&](double x) {
                return (run.box("hero").x > x) == (key == GameKey::Right);
            };
            const double level = run.number("level");
            run.advance(45); // to land
            run.press(key);
            run.advanceUntil([&] { return isPast(fromX); }, 100);
            run.tap(GameKey::Space);
            run.advanceUntil([&] { return isPast(toX) || run.number("level") > level; }, 200);
            run.release(key);
        };
        run.advance();
        leap(GameKey::Left, 240, 150);
        leap(GameKey::Right, 170, 270);
        leap(GameKey::Right, 370, 600);
        QCOMPARE(run.number("level"), 2);
        leap(GameKey::Left, 280, 190);
        leap(GameKey::Left, 160, 60);
        leap(GameKey::Right, 100, 600);
        QCOMPARE(run.scene(), "won");
    }

    void typingTakesAccentsAndBackspace() {
        GameRun run(with({"typing"}));
        run.type("añé");
        run.advance();
        run.tap(GameKey::Backspace);
        run.advance();
        QVERIFY(run.texts().contains("añ_"));
        run.tap(GameKey::Enter);
        run.advance();
        QVERIFY(run.texts().contains("añ") && run.texts().contains("_"));
    }

    void questionsGoOnOnlyAfterARightAnswer() {
        GameRun run(with({"clear", "questions"}));
        QList<int> scores;
        for (const char* answer : {"54", "56", "MARTE", "lima"}) {
            run.type(answer);
            run.tap(GameKey::Enter);
            run.advance(2);
            scores << scoreOf(run);
        }
        QCOMPARE(scores, (QList{0, 10, 20, 30}));
        QCOMPARE(run.scene(), "won");
    }

    void musicPlaysUntilTheGameEnds() {
        GameRun run(with({"music", "countdown"}), {{"TIME_LIMIT", 5}});
        QVERIFY(run.picture().music.notes.starts_with("C4"));
        QVERIFY(ticksToLose(run) > 0);
        QVERIFY(run.picture().music.isSilence());
    }

    void sheetStridesAndKeepsFacingWhereItWalked() {
        GameRun run(with({"clear", "sheet"}), {{"SPEED", 0}});
        const DrawList standing = run.picture();
        run.press(GameKey::Right);
        run.advance(8);
        QVERIFY(run.picture() != standing);
        run.release(GameKey::Right);
        run.advance(2);
        QVERIFY(run.picture() == standing);
        run.tap(GameKey::Left);
        run.advance(9);
        QVERIFY(run.picture() != standing);
    }

    void cameraFollowsPastTheScreensEdge() {
        GameRun run(with({"camera"}), {{"SPEED", 300}});
        run.press(GameKey::Right);
        run.advance(120);
        QCOMPARE(qRound(run.box("hero").x), 306 + 600);
        QCOMPARE(qRound(run.report().camera.x), 600);
    }

    void shootAddsAShotThatLeavesTheScreen() {
        GameRun run(with({"shoot"}));
        run.tap(GameKey::Space);
        run.advance(5);
        QCOMPARE(run.number("shots"), 1);
        run.advance(60);
        QCOMPARE(run.number("shots"), 0);
    }

    void rocksEndTheGameOfOneWhoStandsStill() {
        GameRun run(with({"rocks"}), {{"ROCKS_PER_SECOND", 10}});
        QVERIFY(ticksToLose(run) > 60);
    }

    void hitScoresFive() {
        GameRun run(with({"clear", "hit"}), {{"ROCKS_PER_SECOND", 10}});
        for (int shot = 0; shot < 40 && scoreOf(run) == 0; shot++) {
            run.tap(GameKey::Space);
            run.advance(8);
        }
        QCOMPARE(scoreOf(run), 5);
    }

    void chaseArrivesSoonerWhenFaster() {
        GameRun slow(with({"chase"}), {{"MONSTER_SPEED", 50}});
        GameRun fast(with({"chase"}), {{"MONSTER_SPEED", 200}});
        QVERIFY(std::abs(ticksToLose(slow) - 4 * ticksToLose(fast)) <= 4);
        QCOMPARE(fast.scene(), "lost");
    }

    void bounceKeepsTheBallOnTheScreen() {
        GameRun run(with({"bounce"}));
        std::set<bool> sides;
        for (int i = 0; i < 60; i++) {
            run.advance(10);
            const Rect ball = run.box("ball");
            QVERIFY(QRectF(-20, -20, 680, 400).contains(ball.x, ball.y));
            sides.insert(ball.x > 320);
        }
        QCOMPARE(sides.size(), 2);
    }

    void collectTurnsCoinsIntoPoints() {
        GameRun run(with({"clear", "collect"}));
        run.press(GameKey::Right);
        run.advance(120);
        QCOMPARE(scoreOf(run), 3);
        QCOMPARE(run.number("coins"), 3);
    }

    void collectsOtherLoopPutsCoinsWhereTheLevelSays() {
        const QString loop =
            m_book.find("collect")->explanation.spanish.section("```", 1, 1).mid(3);
        QString source = QString::fromStdString(with({"level", "collect"}));
        source.replace("return coins;", "coins.clear();" + loop + "return coins;");
        source.replace("#......#.......#", "#.o..o.#...o...#");
        GameRun run(source.toStdString());
        run.advance();
        QCOMPARE(run.number("coins"), 3);
    }

    void countdownKeepsRealTime() {
        GameRun run(with({"countdown"}), {{"TIME_LIMIT", 5}});
        QVERIFY(std::abs(ticksToLose(run) - 5 * 60) <= 1);
    }

    void scoreShowsThePointsAndTheBest() {
        GameRun run(with({"score"}), {}, 1, {.best = {9}});
        run.advance(130);
        QCOMPARE(run.texts(), QStringList{"Score: 1   Best: 9"});
    }

    void endingWorksWithTheRuleThatItsWordsGive() {
        const QString rule =
            m_book.find("ending")->explanation.english.section("`\n", 0, 0).section('`', -1);
        QString source = QString::fromStdString(with({"ending"}));
        source.replace("int score = 0", "int score = 9")
            .replace("}\n\n// @lesson draw", rule + "}\n");
        GameRun run(source.toStdString());
        run.advance(130);
        QCOMPARE(run.scene(), "won");
        QCOMPARE(run.outputs().score, 10);
        QVERIFY(run.texts().contains("You win!"));
    }

    void titleWaitsForEnter() {
        GameRun run(with({"title"}));
        run.advance(200);
        QCOMPARE(run.scene(), "title");
        QCOMPARE(scoreOf(run), 0);
        run.tap(GameKey::Enter);
        run.advance(130);
        QCOMPARE(run.scene(), "play");
        QCOMPARE(scoreOf(run), 1);
    }

    void spriteChangesOnlyWhileWalking() {
        GameRun run(with({"clear", "sprite"}), {{"SPEED", 0}, {"STEPS_PER_SECOND", 6}});
        const DrawList standing = run.picture();
        run.advance(15);
        QVERIFY(run.picture() == standing);
        run.press(GameKey::Left);
        run.advance(15);
        QVERIFY(run.picture() != standing);
    }

    void soundPlaysOnceForAPoint() {
        GameRun run(with({"sound"}));
        std::size_t sounds = 0;
        while (run.tick() < 130) {
            run.advance();
            sounds += run.outputs().sounds.size();
        }
        QCOMPARE(sounds, 1);
    }

    void clearAlsoTakesTheLearnersRulesAboutTheStar() {
        QString source = QString::fromStdString(m_template);
        source.replace("game.score += 1;", "{\n game.score += 1;\n game.hero.width += 4;\n}");
        GameRun run(*m_book.addTo(*m_book.find("clear"), source.toStdString()));
        run.press(GameKey::Left);
        run.advance(130);
        QCOMPARE(run.box("hero").x, 0);
        QCOMPARE(run.picture().shapes.size() + 1, GameRun(m_template).picture().shapes.size());
    }

private:
    static int scoreOf(const GameRun& run) { return int(run.report().score.value_or(-1)); }
    static Tick ticksToLose(GameRun& run) {
        return run.advanceUntil([&run] { return run.scene() == "lost"; }, 2000);
    }
};

PALANCA_TEST(RecipesTest)
#include "RecipesTest.moc"
