// The cheap share of the general bot's targets, counted in steps. The benchmark's row `general` has
// them all, by the clock.

#include "PlantedFaults.h"
#include "RandomKeys.h"
#include "content/starter/NewGame.h"
#include "support/Abandon.h"
#include "support/BotRuns.h"
#include "support/GameRun.h"
#include "support/Test.h"
#include "system/Files.h"

using namespace palanca;
using namespace palanca::test;

class GeneralBotTargetsTest : public QObject {
    Q_OBJECT

    static void addBeginnersGames() {
        QTest::addColumn<QString>("path");
        for (const GameFolder& game : NewGame::templates())
            QTest::newRow(qPrintable(game.id)) << game.sourcePath();
        QTest::newRow("coin-maze") << PALANCA_SOURCE_DIR "/docs/coin-maze/game.cpp";
    }

private slots:
    void theExpertDoesFiveTimesAsWellAsRandomKeys_data() { addBeginnersGames(); }
    void theExpertDoesFiveTimesAsWellAsRandomKeys() {
        QFETCH(QString, path);
        Plan plan = generalPlan(orAbandon(Files::readText(path)), BotSkill::Expert, 4, 120);
        const double expert = measureOf(plan);
        plan.botSource = randomKeysBot;
        plan.runs = 60;
        const double random = measureOf(plan);
        qInfo() << measureName(plan.measure) << expert << "against" << random;
        // In a game for two, random keys beat themselves in a third of the runs: all is the most.
        const double wanted = qstrcmp(QTest::currentDataTag(), "two-player") == 0 ? 1 : 5 * random;
        QVERIFY(expert > 0 && expert >= wanted);
    }

    void whatCanBeWonIsSolved_data() {
        addBeginnersGames();
        for (const char* id : {"invaders", "brawler"})
            QTest::newRow(id) << GameFolder::find(id)->sourcePath();
    }
    void whatCanBeWonIsSolved() {
        QFETCH(QString, path);
        const std::string source = orAbandon(Files::readText(path));
        const bool hasAWin = Plan::general(source).measure == Measure::WinRate;
        const Solution solution = solutionOf(source, Quest::Goal::Win, 5'000'000);
        qInfo() << solution.steps << "steps";
        QCOMPARE(solution.found, hasAWin ? Solution::Found::Win : Solution::Found::Nothing);
    }

    void theExpertDoesAsWellAsAGamesOwnNovice_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"runner", "brawler"}) QTest::newRow(id) << id;
    }
    void theExpertDoesAsWellAsAGamesOwnNovice() {
        QFETCH(QString, id);
        const Plan novice = stockPlan(id, BotSkill::Novice, 40);
        Plan expert = generalPlan(novice.source, BotSkill::Expert, 5, 120);
        expert.measure = novice.measure;
        const double general = measureOf(expert);
        const double own = measureOf(novice);
        qInfo() << measureName(novice.measure) << general << "against" << own;
        QVERIFY(general > 0 && general >= own);
    }

    void theSkillsAreClearlyApartOnAGameOfReflexes() {
        double before = 0;
        for (const BotSkill skill : {BotSkill::Novice, BotSkill::Average, BotSkill::Expert}) {
            Plan plan = generalPlan(stockSource("runner"), skill, 21, 120);
            plan.measure = Measure::Seconds;
            const double seconds = measureOf(plan);
            qInfo() << skillName(skill) << seconds;
            QVERIFY(seconds > 1.5 * std::exchange(before, seconds));
        }
    }

    void aPlantedFaultIsFound_data() {
        QTest::addColumn<int>("index");
        for (std::size_t i = 0; i < plantedFaults.size(); i++)
            if (const PlantedFault& planted = plantedFaults.at(i);
                qstrcmp(planted.game, "horror") != 0)
                QTest::newRow(planted.name) << int(i);
    }
    void aPlantedFaultIsFound() {
        QFETCH(int, index);
        const PlantedFault& planted = plantedFaults.at(std::size_t(index));
        const std::string source = planted.plantedIn(stockSource(planted.game));
        const Solution solution = solutionOf(source, Quest::Goal::Break, 7'500'000);
        qInfo() << solution.steps << "steps";
        QCOMPARE(solution.found,
                 planted.kind ? Solution::Found::Fault : Solution::Found::LostPlayer);
        if (!planted.kind) return;
        QCOMPARE(solution.fault->kind, *planted.kind);
        QCOMPARE(solution.fault->line,
                 QByteArray(source.data(), qsizetype(source.find(planted.spoilt))).count('\n') + 1);
        QVERIFY(std::holds_alternative<Frame>(
            replayTo(Plan::general(source), {}, solution.lastTick))); // it takes play
    }
};

PALANCA_TEST(GeneralBotTargetsTest)
#include "GeneralBotTargetsTest.moc"
