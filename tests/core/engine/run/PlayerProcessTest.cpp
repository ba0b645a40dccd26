#include "engine/run/PlayerProcess.h"

#include "compile/build/Builder.h"
#include "support/Test.h"
#include "support/TinyGame.h"

using namespace palanca;
using namespace palanca::test;

class PlayerProcessTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_player.reset();
        m_frames.clear();
        m_fault.reset();
    }

    /// Three events to a tick, so that a piece would end in the middle of one.
    void aLongRecordingArrivesWholeAndSoDoesItsEnd() {
        start({.fields = "int presses = 0;",
               .update = "game.presses += input.space.pressed + 10000 * input.mouseMoved;",
               .inspect = "show.number(\"presses\", game.presses);"});
        Recording recording;
        for (Tick tick = 1; tick <= 1500; tick++) {
            recording.add(Event::mouseAt(tick, {float(tick), 0}));
            for (const bool down : {true, false})
                recording.add(Event::keyAt(tick, GameKey::Space, down));
        }
        m_player->begin(recording);
        m_player->show({.tick = 2000});
        recording.discardAfter(1200);
        m_player->update(recording, 1201);
        m_player->show({.tick = 2000});
        QTRY_COMPARE(m_frames.size(), 2);
        QCOMPARE(m_frames[0].report.numbers.at(0).value, 1500 * 10001);
        QCOMPARE(m_frames[1].report.numbers.at(0).value, 1200 * 10001);
    }

    void aLookAheadHasOnlyTheBoxesThatAGhostNeeds() {
        start({.inspect = R"(const char* names[] = {"wall", "player", "bomb"};
            for (int i = 0; i < 150; i++) show.box(names[i % 3], {game.tick, i, 1, 1});)"});
        m_player->begin({});
        m_player->foresee({.from = 10, .to = 190, .followed = "bomb"});
        QTRY_COMPARE(m_frames.size(), 181);
        for (Tick tick = 10; const Frame& frame : m_frames) {
            const std::vector<Report::Boxes>& groups = frame.report.boxes;
            QVERIFY(groups.at(0).name == "wall" && groups.at(0).boxes.empty());
            QVERIFY(groups.at(1).boxes.size() == 50 && groups.at(2).boxes.size() == 50);
            QCOMPARE(groups.at(2).boxes.back().x, tick++);
        }
    }

    void theFramesBeforeAFaultArriveAheadOfIt() {
        start({.update = "if (game.tick == 30) throw 1;"});
        m_player->begin({});
        m_player->foresee({.from = 0, .to = 180});
        QTRY_VERIFY(m_fault);
        QCOMPARE(m_fault->tick, 30);
        QCOMPARE(m_frames.size(), 30);
    }

private:
    void start(const TinyGame& game) {
        m_player = PlayerProcess::start(
            {std::get<Built>(Builder::buildAndWait(game.source())).library}, this);
        connect(m_player.get(), &PlayerProcess::frameReady, this,
                [this](const Frame& frame) { m_frames.push_back(frame); });
        connect(m_player.get(), &PlayerProcess::faulted, this,
                [this](const Fault& fault) { m_fault = fault; });
    }

    Player m_player;
    std::vector<Frame> m_frames;
    std::optional<Fault> m_fault;
};

PALANCA_TEST(PlayerProcessTest)
#include "PlayerProcessTest.moc"
