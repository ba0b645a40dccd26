#include "content/game/GameFolder.h"
#include "support/Children.h"
#include "support/GameRun.h"
#include "support/Sitting.h"
#include "support/Test.h"
#include "support/WalkerGame.h"
#include "system/Files.h"

#include <QSignalSpy>

using namespace palanca;
using namespace palanca::test;

namespace {

Recording walkingRight() { return {.seed = 7, .events = {Event::keyAt(1, GameKey::Right, true)}}; }

void walk(Sitting& session, Tick ticks) {
    session.hold(GameKey::Right, true);
    session.steps(ticks);
    session.hold(GameKey::Right, false);
}

/// While paused, only a key that is held counts.
void stepHolding(Sitting& session, GameKey key) {
    session.hold(key, true);
    session.steps(1);
    session.hold(key, false);
}

Session::Bot runnerBot() {
    Builder builder;
    std::optional<BuildResult> result;
    QObject::connect(&builder, &Builder::finished, [&](const BuildResult& r) { result = r; });
    builder.buildCompanion("bot", *Files::readText(GameFolder::find("runner")->file("bot.cpp")));
    Sitting::waitUntil([&] { return result.has_value(); });
    return {std::get<Built>(*result).library, BotSkill::Expert};
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerThatAwaitsABuildPlaysItUnlessItWasEnded_data() {
        QTest::addColumn<bool>("isEnded");
        QTest::newRow("left alone") << false;
        QTest::newRow("ended") << true;
    }
    void aPlayerThatAwaitsABuildPlaysItUnlessItWasEnded() {
        QFETCH(bool, isEnded);
        Sitting session(walkerGame);
        walk(session, 20);
        QTRY_COMPARE(childProcesses().size(), 1);
        const int playing = childProcesses().front().id;
        session.expectBuild();
        QTest::qWait(500); // for the sandbox to have started it
        QList<ChildProcess> others = childProcesses();
        others.removeIf([playing](const ChildProcess& child) { return child.id == playing; });
        QCOMPARE(others.size(), 1);
        if (isEnded) {
            killProcess(others.front().id);
            QTRY_COMPARE(childProcesses().size(), 1);
            QTest::qWait(100);
        }

        session.reload(walkerGame + std::string("int another;"));
        QVERIFY(!session.fault());
        QCOMPARE(session.number(0), 20);
        QTRY_COMPARE(childProcesses().size(), 1);
        QCOMPARE(childProcesses().front().id == others.front().id, !isEnded);
    }

    void lookingBackKeepsTheRecording() {
        Sitting session(walkerGame);
        walk(session, 20);
        const Recording played = session.recording();
        session.goTo(5);
        QCOMPARE(session.number(0), 5);
        session.steps(3);
        session.stepBack();
        session.settle();
        QCOMPARE(session.number(0), 7);
        QCOMPARE(session.end(), 20);
        QVERIFY(session.recording() == played);
    }

    void aDragShowsOnlyItsFirstAndLastTicks() {
        Sitting session(walkerGame);
        walk(session, 20);
        const QSignalSpy frames(&session, &Session::frameChanged);
        for (Tick tick = 19; tick >= 3; tick--) session.seek(tick);
        session.settle();
        QCOMPARE(session.tick(), 3);
        QCOMPARE(frames.size(), 2);
    }

    void aSoughtFrameIgnoresTheSlidersUntilOneMoves() {
        Sitting session(walkerGame);
        walk(session, 20);
        session.setValues({{"PACE", 1}, {"SIZE", 30}});
        session.goTo(5);
        QCOMPARE(session.frame().picture.shapes.at(0).box.width, 10);
        session.setValues({{"PACE", 1}, {"SIZE", 31}});
        session.settle();
        QCOMPARE(session.frame().picture.shapes.at(0).box.width, 31);
    }

    void playingOnFromThePastDiscardsWhatFollowed() {
        Sitting session(walkerGame);
        session.open(walkingRight(), 5, 40);
        session.playUntil([&] { return session.tick() > 5; });
        QCOMPARE(session.end(), session.tick());
        session.steps(40);
        QCOMPARE(session.number(0), 5); // nobody is holding the recording's key
    }

    void theRunThatJustEndedCanBeShownAndPlayedOn() {
        Sitting session(walkerGame);
        walk(session, 20);
        stepHolding(session, GameKey::Enter);
        session.steps(1);
        QVERIFY(session.place() == (Session::Place{1, 1}));
        for (int i = 0; i < 5; i++) session.stepBack();
        session.settle();
        QVERIFY(session.place() == (Session::Place{0, 18}));
        QCOMPARE(session.number(0), 18);
        QCOMPARE(session.runs().size(), 2U);
        session.playUntil([&] { return session.tick() > 18; });
        QCOMPARE(session.runs().size(), 1U);
        QCOMPARE(session.number(0), 18);
    }

    void aLongRunAndTheNextKeepTheirOwnTicks() {
        Sitting session(walkerGame);
        const Tick length = 2 * 60 * ticksPerSecond;
        for (int round = 1; round <= 3; round++) {
            walk(session, 10 * round);
            session.steps(length);
            session.restart();
            walk(session, round);
            for (const std::size_t run : {0, 1, 0, 1}) {
                session.seek({run, length});
                session.settle();
                QCOMPARE(session.number(0), run == 0 ? 11 * round - 1 : round);
            }
        }
        session.seek({0, length});
        session.setValues({{"PACE", 5}});
        session.hold(GameKey::Right, true);
        session.playUntil([&] { return session.number(0) > 32; });
        QVERIFY(session.runs().size() == 1 && int(session.number(0)) % 5 == 2);
    }

    void theTicksBeforeACrashCanBeWalked() {
        Sitting session(walkerGame);
        walk(session, 60);
        QVERIFY(session.fault());
        QCOMPARE(session.fault()->tick, 50);
        QCOMPARE(session.tick(), 49);
        QCOMPARE(session.end(), 49);
        session.goTo(40);
        session.steps(2);
        QCOMPARE(session.number(0), 42);
        QVERIFY(session.fault());
    }

    void anOpenedRecordingShowsTheFaultThatLiesAhead() {
        Sitting session(walkerGame);
        session.open(walkingRight(), 10, 90);
        session.settle();
        QVERIFY(session.fault());
        QCOMPARE(session.fault()->line, 10);
        QCOMPARE(session.number(0), 10);
        QCOMPARE(session.end(), 49);

        std::string mended = walkerGame;
        mended.insert(mended.find("game.x += 100"), "//");
        session.reload(mended);
        QVERIFY(!session.fault());
        session.goTo(90);
        QCOMPARE(session.number(0), 90);
    }

    void aBuildThatFaultsInThePastLosesNothing() {
        Sitting session(walkerGame);
        walk(session, 20);
        std::string broken = walkerGame;
        broken.replace(broken.rfind("50"), 2, "10");
        session.reload(broken);
        QVERIFY(session.fault());
        session.reload(walkerGame);
        QCOMPARE(session.tick(), 20);
        QCOMPARE(session.number(0), 20);
    }

    void aBuildSettlesOnlyAfterItsFrameOrItsFault() {
        Sitting session(walkerGame);
        walk(session, 20);
        std::string broken = walkerGame;
        broken.replace(broken.rfind("50"), 2, "10");
        for (const std::string& source : {broken, std::string(walkerGame)}) {
            const Built built = std::get<Built>(Builder::buildAndWait(source));
            QSignalSpy settled(&session, &Session::settled);
            session.load(built);
            QVERIFY(session.isSettling());
            QVERIFY(settled.wait(60'000));
            QVERIFY(!session.isSettling() && !session.isBusy());
            QCOMPARE(session.fault().has_value(), source == broken);
        }
    }

    void aRunScoresOnce() {
        Sitting session(walkerGame);
        const QSignalSpy scores(&session, &Session::scored);
        walk(session, 20);
        stepHolding(session, GameKey::Space);
        session.goTo(10);
        session.hold(GameKey::Space, true);
        session.playUntil([&] { return session.tick() > 10; });
        QCOMPARE(scores.size(), 1);
        QCOMPARE(scores.at(0).at(0).toInt(), 20);
    }

    void aBotsKeysAreRecordedAndAKeyTakesOver() {
        Sitting session(stockSource("runner"));
        session.setBot(runnerBot());
        const auto botHoldsAKey = [&] {
            return session.tick() > 100 && !session.recording().keysDownAt(session.tick()).empty();
        };
        while (!botHoldsAKey() && session.tick() < 1000) session.steps(1);
        QVERIFY(botHoldsAKey());
        const Frame driven = session.frame();
        session.reload(stockSource("runner"));
        QVERIFY(session.frame().report == driven.report);

        const QSignalSpy changes(&session, &Session::botChanged);
        stepHolding(session, GameKey::Z);
        QCOMPARE(changes.size(), 1);
        QVERIFY(!session.bot());
        QVERIFY(session.recording().keysDownAt(session.tick()) == std::vector{GameKey::Z});
        QVERIFY(session.run().botDriven);
    }
};

PALANCA_TEST(SessionTest)
#include "SessionTest.moc"
