// What holds for every stock game. A folder added under games/ is tested with no change here.

#include "StockRows.h"
#include "content/game/GameFolder.h"
#include "engine/run/FaultText.h"
#include "engine/run/InputFile.h"
#include "support/GameRun.h"
#include "support/Masher.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"
#include "system/Files.h"
#include "system/Installation.h"

#include <QDir>

#include <cmath>

using namespace palanca;
using namespace palanca::test;

class AllGamesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addStockRows(); }

    /// A folder with a broken manifest would otherwise go untested.
    void initTestCase() {
        QStringList folders =
            QDir(PALANCA_SOURCE_DIR "/games").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        folders.removeOne("starter");
        folders.removeOne("course");
        QStringList ids;
        for (const GameFolder& game : GameFolder::stock()) ids << game.id;
        ids.sort();
        QVERIFY(!ids.isEmpty());
        QCOMPARE(ids, folders);
    }

    void init() {
        QFETCH_GLOBAL(QString, id);
        m_game = *GameFolder::find(id);
        m_source = stockSource(id);
        const std::optional<Built> built = Builder::findBuilt(m_source);
        QVERIFY(built);
        m_built = *built;
    }

    void everyConstantIsLiveAndWithinItsStatedRange() {
        for (const Constant& constant : m_built.constants) {
            const char* name = constant.name.c_str();
            QVERIFY2(constant.live, name);
            if (constant.type == Constant::Type::Bool) continue;
            QVERIFY2(constant.statedRange, name);
            QVERIFY2(constant.range().min <= constant.value, name);
            QVERIFY2(constant.value <= constant.range().max, name);
        }
    }

    void practiceIsThereAndOff() {
        const Constant* practice = findByName(m_built.constants, "PRACTICE");
        QVERIFY(practice);
        QCOMPARE(practice->type, Constant::Type::Bool);
        QCOMPARE(practice->value, 0);
    }

    void anyTuningUsesTheShippedBuildWithNoCompiler() {
        const ScopedVariable compiler("PALANCA_CXX", "no-such-compiler");
        QVERIFY(Toolchain::findCompiler().isEmpty());
        for (Seed seed = 1; seed <= 5; seed++) {
            const std::string tuned = withValues(m_source, Masher(seed).mix(m_built.constants));
            QVERIFY(tuned != m_source);
            const BuildResult result = Builder::buildAndWait(tuned);
            QVERIFY(std::holds_alternative<Built>(result));
            QVERIFY(std::get<Built>(result).library.isShipped);
        }
    }

    void enterAtTick30StartsIt() {
        GameRun run(m_source);
        run.advance(29);
        QCOMPARE(run.scene(), "title");
        run.start();
        QCOMPARE(run.scene(), "play");
    }

    void noEndOfAnyRangeCrashesOrHangs() {
        Seed seed = 0;
        for (const Constant& constant : m_built.constants) {
            for (const double value : {constant.range().min, constant.range().max}) {
                for (const Tick tick : {0, 200}) {
                    Recording recording = Masher(++seed).play();
                    // Safe at first, to get far into the game; then open to harm, to end it.
                    recording.add(Event::setAt(0, "PRACTICE", 1));
                    recording.add(Event::setAt(mashedTicks / 2, "PRACTICE", 0));
                    recording.add(Event::setAt(tick, constant.name, value));
                    const QString fault = faultIn(recording);
                    QVERIFY2(fault.isEmpty(), qPrintable(QString("%1=%2 from tick %3: %4")
                                                             .arg(constant.name.c_str())
                                                             .arg(value)
                                                             .arg(tick)
                                                             .arg(fault)));
                }
            }
        }
    }

    void noMixOfValuesCrashesOrHangs() {
        for (Seed seed = 1; seed <= 30; seed++) {
            const QString fault = faultIn(Masher(seed).playWithSliders(m_built.constants));
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
    }

    void theSameInputsGiveTheSameFramesFromTheStart() {
        for (Seed seed = 1; seed <= 2; seed++) {
            const Recording recording = Masher(seed).playWithSliders(m_built.constants);
            Replay stepping(m_built, recording);
            Replay leaping(m_built, recording);
            for (Tick tick = 0; tick <= mashedTicks; tick += 10) {
                const Frame frame = std::get<Frame>(stepping.goTo(tick, true));
                if (tick % 150 == 0) QVERIFY2(shows(leaping, frame), QByteArray::number(tick));
            }
        }
    }

    void goingBackGivesTheFramesThatWerePlayed() {
        Replay replay(m_built, Masher(3).playWithSliders(m_built.constants));
        std::vector<Frame> thisRun;
        for (Tick tick = 1; tick <= mashedTicks; tick++) {
            const bool keep = tick % 23 == 0;
            const Frame frame = std::get<Frame>(replay.goTo(tick, keep));
            if (keep) thisRun.push_back(frame);
            if (!frame.playAgain && tick < mashedTicks) continue;
            for (; !thisRun.empty(); thisRun.pop_back())
                QVERIFY2(shows(replay, thisRun.back()), QByteArray::number(thisRun.back().tick));
        }
    }

    void languageCalmAndBestScoresChangeNoBox() {
        const Recording recording = Masher(4).play();
        Replay plain(m_built, recording);
        Replay other(m_built, recording,
                     {Language::Spanish, true, {900, 800, 700, 60, 50, 40, 30, 20, 2, 1}});
        for (Tick tick = 0; tick <= mashedTicks; tick += 15) {
            const Report expected = std::get<Frame>(plain.goTo(tick, true)).report;
            const Report report = std::get<Frame>(other.goTo(tick, true)).report;
            QCOMPARE(report.scene, expected.scene);
            QVERIFY2(report.boxes == expected.boxes, QByteArray::number(tick));
        }
    }

    void theCardShowsPlay() {
        const Result<Recording> recording =
            InputFile::read(m_game.file(m_game.cardRecording), m_built.constants);
        QVERIFY2(recording, recording ? "" : qPrintable(recording.error().message));
        const Frame frame =
            std::get<Frame>(Replay(m_built, *recording).goTo(m_game.cardTick, true));
        QCOMPARE(frame.report.scene, "play");
        QVERIFY(!frame.picture.shapes.empty());
    }

private:
    static bool shows(Replay& replay, const Frame& expected) {
        const Frame frame = std::get<Frame>(replay.goTo(expected.tick, true));
        return frame.report == expected.report && frame.picture == expected.picture;
    }

    /// Empty if it plays to the end. Otherwise the recording is kept, for `palanca run --input`.
    QString faultIn(const Recording& recording) const {
        Replay replay(m_built, recording);
        for (Tick tick = 0; tick <= mashedTicks; tick += tick < 250 ? 10 : 41) {
            const Reply reply = replay.goTo(tick, true);
            const auto* fault = std::get_if<Fault>(&reply);
            if (!fault) continue;
            const QString kept = QDir::temp().filePath("palanca-" + m_game.id + "-fault.input");
            const Failure failure = Files::write(kept, InputFile::format(recording));
            return QString("game.cpp:%1, tick %2: %3 %4")
                .arg(fault->line)
                .arg(fault->tick)
                .arg(FaultText::explain(*fault), failure ? failure->message : "Inputs: " + kept);
        }
        return {};
    }

    GameFolder m_game;
    std::string m_source;
    Built m_built;
};

PALANCA_TEST(AllGamesTest)
#include "AllGamesTest.moc"
