// A step takes 4 microseconds at most in these games, so each budget here is within its target.

#include "PlantedFaults.h"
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

    static constexpr const char* randomKeys = R"(#include "bot.h"
        struct Bot {};
        void play(Bot&, const Sight&, Controls& controls) {
            const Key keys[] = {LEFT, RIGHT, UP, DOWN, SPACE, ENTER, KEY_W, KEY_S};
            for (Key key : keys) controls.hold(key, chance(0.4));
            controls.wait(randomInt(3, 30));
        })";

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
        plan.botSource = randomKeys;
        plan.runs = 60;
        const double random = measureOf(plan);
        qInfo() << measureName(plan.measure) << expert << "against" << random;
        // In a game for two, random keys win a good share by beating themselves.
        const bool winsAll = plan.measure == Measure::WinRate && expert == 1;
        QVERIFY(expert > 0 && (expert >= 5 * random || winsAll));
    }

    void whatCanBeWonIsSolved_data() {
        addBeginnersGames();
        for (const char* id : {"horror", "invaders", "brawler"})
            QTest::newRow(id) << GameFolder::find(id)->sourcePath();
    }
    void whatCanBeWonIsSolved() {
        QFETCH(QString, path);
        const std::string source = orAbandon(Files::readText(path));
        const bool hasAWin = Plan::general(source).measure == Measure::WinRate;
        const std::int64_t steps =
            GameFolder::stockWithId(QTest::currentDataTag()) ? 15'000'000 : 2'500'000;
        const Solution solution = solutionOf(source, Quest::Goal::Win, hasAWin ? steps : 50'000);
        qInfo() << solution.steps << "steps";
        QCOMPARE(solution.found, hasAWin ? Solution::Found::Win : Solution::Found::Nothing);
    }

    void theExpertDoesAsWellAsAGamesOwnNovice_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"runner", "snake", "invaders", "brawler"}) QTest::newRow(id) << id;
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
            QTest::newRow(plantedFaults.at(i).name) << int(i);
    }
    void aPlantedFaultIsFound() {
        QFETCH(int, index);
        const PlantedFault& planted = plantedFaults.at(std::size_t(index));
        QString code = QString::fromStdString(stockSource(planted.game));
        const qsizetype place = code.indexOf(planted.code);
        QVERIFY(place >= 0);
        const std::string source =
            code.replace(place, qsizetype(qstrlen(planted.code)), planted.spoilt).toStdString();

        const Solution solution = solutionOf(source, Quest::Goal::Break, 7'500'000);
        qInfo() << solution.steps << "steps";
        QCOMPARE(solution.found,
                 planted.kind ? Solution::Found::Fault : Solution::Found::LostPlayer);
        if (!planted.kind) return;
        QCOMPARE(solution.fault->kind, *planted.kind);
        QCOMPARE(solution.fault->line, code.first(place).count('\n') + 1);
        QVERIFY(std::holds_alternative<Frame>(
            replayTo(Plan::general(source), {}, solution.lastTick))); // it takes play
    }
};

PALANCA_TEST(GeneralBotTargetsTest)
#include "GeneralBotTargetsTest.moc"
