#include "compile/mistakes/Problem.h"
#include "content/starter/Cookbook.h"
#include "content/starter/NewGame.h"
#include "support/GameRun.h"
#include "support/Property.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <set>

using namespace palanca;
using namespace palanca::test;

class RecipesTest : public QObject {
    Q_OBJECT

private slots:
    void theTemplateIsFortyLinesThatShipBuiltAndCanBeWon() {
        QCOMPARE(std::ranges::count(m_template, '\n'), 40);
        QVERIFY(Builder::findBuilt(m_template));
        GameRun run(m_template);
        run.advance(130); // the first star falls on the hero
        QCOMPARE(scoreOf(run), 1);
    }

    void eachHasItsWordsInBothLanguagesAndATestBelow() {
        QVERIFY(m_book.recipes().size() >= 15);
        QStringList tests;
        for (int i = 0; i < metaObject()->methodCount(); i++)
            tests << QString::fromLatin1(metaObject()->method(i).name());
        for (const Recipe& recipe : m_book.recipes()) {
            QVERIFY2(!recipe.title.spanish.isEmpty() && !recipe.explanation.spanish.isEmpty() &&
                         !tests.filter(QRegularExpression('^' + recipe.id + "[A-Z]")).isEmpty(),
                     qPrintable(recipe.id));
            for (const QString& line : recipe.replaces)
                QVERIFY2(QString::fromStdString(m_template).contains(line), qPrintable(line));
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

    void allGoTogetherInAnyOrderAndLayoutWithNoWarning() {
        const QString usual = QString::fromStdString(m_template);
        const QString oneLine =
            usual.section('\n', 0, 0) + '\n' +
            usual.section('\n', 1).remove(QRegularExpression("//.*")).simplified();
        std::vector<Recipe> recipes = m_book.recipes();
        for (quint32 seed = 1; seed <= 4; seed++) {
            std::ranges::shuffle(recipes, QRandomGenerator(seed));
            std::string source = (seed % 2 == 0 ? usual : oneLine).toStdString();
            for (const Recipe& recipe : recipes)
                if (!m_book.linesIn(source).contains(recipe.id))
                    source = *m_book.addTo(recipe, source);
            QCOMPARE(m_book.linesIn(source).size(), recipes.size());
            QVERIFY2(findProblems(source, Builder::buildAndWait(source)).empty(), source.c_str());
            GameRun run(source);
            run.start();
            QVERIFY(ticksToLose(run) > 0);
        }
    }

    void aBrokenSourceIsRefusedOrLosesNothing() {
        QVERIFY(rc::check([this] {
            std::string source = m_template;
            for (int cuts = anyInt(1, 3); cuts > 0; cuts--)
                source.erase(anyInt(0, int(source.size()) - 1), anyInt(1, 60));
            const Recipe& recipe = m_book.recipes().at(anyInt(0, int(m_book.recipes().size()) - 1));
            const Result<std::string> added = m_book.addTo(recipe, source);
            if (!added || !recipe.needs.isEmpty() || !recipe.replaces.isEmpty() ||
                recipe.code.empty())
                return;
            std::size_t at = 0;
            for (const char letter : source) {
                at = added->find(letter, at);
                RC_ASSERT(at++ != std::string::npos);
            }
        }));
    }

    void oneThatDoesNotFitSaysWhy_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("uses “game.hero”") << "hero"
                                          << "nave";
        QTest::newRow("needs the name “GRAVITY”") << "STAR_SPEED"
                                                  << "GRAVITY";
        QTest::newRow("needs the name “game.speedY”") << "star"
                                                      << "speedY";
        QTest::newRow("cannot find “void update(") << "input"
                                                   << "teclas";
        QTest::newRow("has no partner") << "};\n\n// @lesson update"
                                        << "\n";
    }
    void oneThatDoesNotFitSaysWhy() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const auto added =
            m_book.addTo(*m_book.find("jump"),
                         QString::fromStdString(m_template).replace(from, to).toStdString());
        QVERIFY(!added);
        QVERIFY2(added.error().message.contains(QTest::currentDataTag()),
                 qPrintable(added.error().message));
    }

private:
    std::string with(const QStringList& ids) const {
        std::string source = m_template;
        for (const QString& id : ids) source = *m_book.addTo(*m_book.find(id), source);
        return source;
    }
    static int scoreOf(const GameRun& run) { return int(run.report().score.value_or(-1)); }
    static Tick ticksToLose(GameRun& run) {
        return run.advanceUntil([&run] { return run.scene() == "lost"; }, 2000);
    }

    const Cookbook m_book = Cookbook::read();
    const std::string m_template = *Files::readText(NewGame::theTemplate()->sourcePath());
};

PALANCA_TEST(RecipesTest)
#include "RecipesTest.moc"
