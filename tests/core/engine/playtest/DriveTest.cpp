#include "engine/playtest/PlanBuilder.h"
#include "engine/run/PlayerProcess.h"
#include "support/BotRuns.h"
#include "support/Test.h"
#include "support/TinyGame.h"
#include "support/ToyGame.h"

#include <QEventLoop>

using namespace palanca;
using namespace palanca::test;

namespace {

/// What the window does: it keeps the recording, and adds the bot's events to it.
class DrivenSession : public QObject {
public:
    explicit DrivenSession(const Plan& plan) {
        PlanBuilder builder;
        connect(&builder, &PlanBuilder::finished, this, [this](const Result<BuiltPlan>& built) {
            player = PlayerProcess::start(built->libraries, this);
            recording.events = built->playout.values;
            m_loop.quit();
        });
        builder.build(plan);
        m_loop.exec();
        connect(player.get(), &PlayerProcess::frameReady, this, [this](const Frame& shown) {
            frame = shown;
            for (const Event& event : shown.events) recording.add(event);
            m_loop.quit();
        });
        connect(player.get(), &PlayerProcess::faulted, &m_loop, &QEventLoop::quit);
        player->begin(recording);
    }

    void show(const Show& request) {
        player->show(request);
        m_loop.exec();
    }

    void drive(Tick ticks) {
        show({.tick = frame.tick + ticks, .live = true, .bot = Drive{frame.tick}});
    }

    void add(const Event& event) {
        recording.add(event);
        player->update(recording, event.tick);
    }

    Player player;
    Recording recording;
    Frame frame;

private:
    QEventLoop m_loop;
};

} // namespace

class DriveTest : public QObject {
    Q_OBJECT

    const std::string firstLookOnly =
        "if (bot.looks++ == 0) controls.tap(SPACE); controls.wait(7);";

private slots:
    void aWatchedBotPlaysThePlaytestsRunWhateverTheFrameRate_data() {
        QTest::addColumn<bool>("isGeneral");
        QTest::newRow("its own") << false;
        QTest::newRow("general") << true;
    }
    void aWatchedBotPlaysThePlaytestsRunWhateverTheFrameRate() {
        QFETCH(bool, isGeneral);
        Plan plan = stockPlan("runner", BotSkill::Average, 1);
        if (isGeneral) plan.botSource.clear();
        Plan first = plan;
        first.firstSeed = 1;
        const BotRun run = playtestOf(first).at(0);
        Recording expected = recordingOf(first, run);
        const Tick end = std::min(run.lastTick, 1200);
        expected.discardAfter(end);
        QVERIFY(expected.eventsFrom(1).size() > 10);

        for (const Tick stride : {1, 7}) {
            DrivenSession session(plan);
            for (Tick tick = 0; tick < end; tick += stride)
                session.drive(std::min(stride, end - tick));
            QVERIFY(session.recording == expected);
        }
    }

    void theGeneralBotsCopiesPrintNothingAndMakeNoSound() {
        const TinyGame noisy{.top = "#include <iostream>",
                             .update = R"(std::cout << game.tick << "\n"; playSound(Sound{});
                                          if (game.tick > 25) std::cout << std::hex;)"};
        DrivenSession session(Plan::general(noisy.source()));
        QByteArray printed;
        connect(session.player.get(), &PlayerProcess::printed, this,
                [&printed](const QByteArray& text) { printed += text; });
        session.drive(20);
        QCOMPARE(session.frame.outputs.sounds.size(), 20);
        QByteArray expected;
        for (int tick = 1; tick <= 20; tick++) expected += QByteArray::number(tick) + '\n';
        QTRY_COMPARE(printed, expected);
    }

    void takingOverLetsGoOfAPersonsKeys() {
        DrivenSession session(toyPlan(firstLookOnly));
        session.add(Event::keyAt(5, GameKey::Enter, true));
        session.add(Event::keyAt(11, GameKey::Right, true));
        session.show({.tick = 20});
        session.drive(30);
        QVERIFY(session.recording.keysDownAt(21).empty());
        QCOMPARE(session.frame.report.boxes.at(1).boxes.at(0).x, 10);
        QCOMPARE(session.frame.outputs.sounds.size(), 1);
    }

    void aSliderMoveKeepsTheBotAndARewindStartsItAfresh() {
        DrivenSession session(toyPlan(firstLookOnly, {{"LIFE", 1000}}));
        session.drive(60);
        session.add(Event::setAt(61, "WINNING_SCORE", 50));
        session.drive(200);
        QCOMPARE(session.frame.report.score, 1);

        session.show({.tick = 100});
        session.drive(200); // past the snapshots of the first time through
        QCOMPARE(session.frame.report.score, 2);
        session.show({.tick = 10});
        session.show({.tick = 300});
        QCOMPARE(session.frame.report.score, 2);
        const Reply replayed = replayTo(toyPlan(), session.recording, 300);
        QVERIFY(std::get<Frame>(replayed).report == session.frame.report);
    }

    void afterAnEndingItPausesAndPlaysAgain() {
        DrivenSession session(toyPlan(firstLookOnly));
        session.drive(200);
        QCOMPARE(session.frame.report.scene, "lost");
        QVERIFY(!session.frame.playAgain);
        session.drive(200);
        QVERIFY(session.frame.playAgain);
    }
};

PALANCA_TEST(DriveTest)
#include "DriveTest.moc"
