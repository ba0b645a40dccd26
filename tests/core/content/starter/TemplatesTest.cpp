#include "Kitchen.h"
#include "content/lesson/Teaching.h"
#include "content/starter/InheritedLesson.h"
#include "engine/run/InputFile.h"
#include "support/Captures.h"
#include "support/Disk.h"
#include "support/GameRun.h"
#include "support/Test.h"

#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class TemplatesTest : public QObject, Kitchen {
    Q_OBJECT

private slots:
    void theSmallestIsFortyLinesThatShipBuiltAndCanBeWon() {
        QCOMPARE(std::ranges::count(m_template, '\n'), 40);
        QVERIFY(Builder::findBuilt(m_template));
        GameRun run(m_template);
        run.advance(130); // the first star falls on the hero
        QCOMPARE(run.report().score, 1);
    }

    void eachIsUnderAHundredLinesShipsBuiltAndIsWonByItsRecording_data() { addTemplates(); }
    void eachIsUnderAHundredLinesShipsBuiltAndIsWonByItsRecording() {
        const GameFolder game = *NewGame::findModel(QTest::currentDataTag());
        const std::string source = sourceOf(game.id);
        QVERIFY(std::ranges::count(source, '\n') < 100);
        const std::optional<Built> built = Builder::findBuilt(source);
        QVERIFY(built);
        Recording keys = orAbandon(InputFile::read(game.file("win.input"), built->constants));
        keys.fillStartingValues(valuesOf(built->constants));
        Replay replay(*built, keys);
        QCOMPARE(std::get<Frame>(replay.goTo(game.cardTick, true)).report.scene, "play");
        const Report end = std::get<Frame>(replay.goTo(1500, true)).report;
        QCOMPARE(end.scene, "won");
        QVERIFY(end.score);
        QCOMPARE(end.boxes.at(0).name, "player");
    }

    void eachSpeaksSpanishInItsCommentsAndExplainsItsSliders_data() { addTemplates(); }
    void eachSpeaksSpanishInItsCommentsAndExplainsItsSliders() {
        const Teaching teaching = Teaching::read(*NewGame::findModel(QTest::currentDataTag()));
        const std::string source = sourceOf(QTest::currentDataTag());
        const QString spanish = QString::fromStdString(teaching.comments.toSpanish(source));
        for (const QString& comment : capturesOf(R"(// ([^\[].*))", QString::fromStdString(source)))
            QVERIFY2(!spanish.contains(comment), qPrintable(comment));
        for (const Lesson& lesson : {teaching.english, teaching.spanish})
            QCOMPARE(lesson.sliders.size(), findConstants(source).size());
    }

    void thePlatformerTakesALifeAtEachEnemyAndThenEnds() {
        GameRun run(sourceOf("platformer"));
        run.press(GameKey::Right);
        QVERIFY(run.advanceUntil([&run] { return run.shows("♥ 2"); }, 200) > 0);
        QCOMPARE(run.box("player").x, 48);
        QVERIFY(run.advanceUntil([&run] { return run.scene() == "lost"; }, 400) > 0);
    }

    void thePlatformerIsWonAtALastFlagThatIsTwoTilesWide() {
        QString source = QString::fromStdString(sourceOf("platformer"));
        source.replace("{MEADOW, CLIFFS}", levelOf({"...", "...", ".FF", "###"}));
        GameRun run(source.replace("{48, 96, 32, 48}", "{80, 96, 32, 48}").toStdString());
        run.advance(2);
        QCOMPARE(run.scene(), "won");
    }

    void thePlatformersFoxStandsOnTheFloorOfATallLevel() {
        const QString tall = levelOf(QStringList(29, "...") << "###");
        GameRun run(QString::fromStdString(sourceOf("platformer"))
                        .replace("{MEADOW, CLIFFS}", tall)
                        .toStdString());
        run.advance(120);
        QCOMPARE(run.box("player").y, 28 * 48);
    }

    void theAdventuresDoorNeedsTheKey() {
        GameRun run(sourceOf("adventure"), {{"SIGHT", 0}});
        run.press(GameKey::Right);
        run.advance(700);
        QVERIFY(std::abs(run.box("player").x + 24 - 31 * 40) < 3);
    }

    void twoPlayersEachHaveTheirOwnKeys() {
        GameRun run(sourceOf("two-player"));
        run.press(letterKey('w'));
        run.press(GameKey::Down);
        run.advance(12);
        QCOMPARE(qRound(run.box("player").y), 145 - 60);
        QCOMPARE(qRound(run.box("rival").y), 145 + 60);
    }

    void theQuizIsLostInSilenceAndTakesAClick() {
        GameRun run(sourceOf("quiz"), {{"ANSWER_TIME", 3}});
        run.moveMouse({320, 255});
        run.tap(GameKey::Click);
        QVERIFY(run.advanceUntil([&run] { return run.scene() == "lost"; }, 1500) > 0);
        QCOMPARE(run.report().score, 1);
    }

    void theRuleThatEachPageOffersBuildsWhereItSays() {
        const std::map<QString, QString> under{{"platformer", "char thing"},
                                               {"adventure", "char thing"},
                                               {"two-player", "player.points += 1"},
                                               {"quiz", "QUESTIONS = {"}};
        for (const auto& [id, line] : under) {
            const QString page = Teaching::read(*NewGame::findModel(id)).spanish.pages[0].markdown;
            QString source = QString::fromStdString(sourceOf(id));
            source.insert(source.indexOf('\n', source.indexOf(line)),
                          page.section("```", 1, 1).mid(3));
            QVERIFY2(std::holds_alternative<Built>(Builder::buildAndWait(source.toStdString())),
                     qPrintable(id));
        }
    }

    void aLessonFitsUntilMuchOfWhatItNamesIsGone() {
        const QTemporaryDir root;
        const auto fits = [](const GameFolder& game, const std::string& source) {
            return InheritedLesson(game).fits(SourceDocument(source, source));
        };
        for (const GameFolder& model : NewGame::templates()) {
            const GameFolder game = *NewGame::create(root.filePath(model.id), "Mine", model);
            QVERIFY(fits(game, with({"music", "title"}, sourceOf(model.id))));
            QVERIFY(!fits(game, with({"clear"})));
            writeFile(game.file("lesson.es.md"), "# La de mi clase");
            QVERIFY(fits(game, with({"clear"})));
        }
    }

    void aMisspeltTemplateGetsTheNearestName() {
        QVERIFY(NewGame::findModel("plataformer").error().message.contains("“platformer”"));
    }

private:
    static QString levelOf(const QStringList& rows) {
        return "{Grid{\"" + rows.join("\", \"") + "\"}}";
    }

    static void addTemplates() {
        QTest::addColumn<bool>("unused");
        for (const char* id : {"platformer", "adventure", "two-player", "quiz"})
            QTest::newRow(id) << true;
    }
};

PALANCA_TEST(TemplatesTest)
#include "TemplatesTest.moc"
