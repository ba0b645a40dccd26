// The two promises of the timeline, on every stock game, with play that is made up from seeds.

#include "StockRows.h"
#include "content/game/GameFolder.h"
#include "studio/Ghosts.h"
#include "support/GameRun.h"
#include "support/Masher.h"
#include "support/Sitting.h"
#include "support/Test.h"

#include <map>

using namespace palanca;
using namespace palanca::test;

namespace {

constexpr Seed travelSeeds = 3;

/// Each edit stays within its line, since shapes note the lines that drew them.
std::string editedAfter(std::string source, const std::string& place, const std::string& addition) {
    return source.insert(source.find('{', source.find(place)) + 1, addition);
}

/// Notes the frames that are played for the first time, and forgets those that are discarded.
class Witness : public QObject {
public:
    explicit Witness(const Session& session) {
        connect(&session, &Session::runStarted, this, [this] { frames.clear(); });
        connect(&session, &Session::advancing, this, [this, &session] {
            frames.erase(frames.upper_bound(session.tick()), frames.end());
            m_isLive = true;
        });
        connect(&session, &Session::frameChanged, this, [this](const Frame& frame) {
            if (std::exchange(m_isLive, false)) frames[frame.tick] = frame;
        });
    }

    std::map<Tick, Frame> frames;

private:
    bool m_isLive = false;
};

bool looksTheSame(const Frame& one, const Frame& other) {
    return one.tick == other.tick && one.report == other.report && one.picture == other.picture;
}

/// Holds the keys that `script` has down at each tick, and plays that tick.
void playAlong(Sitting& session, const Recording& script, Tick until) {
    while (session.tick() < until && !session.frame().playAgain && !session.fault()) {
        const Tick next = session.tick() + 1;
        const std::vector<GameKey> down = script.keysDownAt(next);
        for (int key = 0; key < gameKeyCount; key++)
            session.hold(GameKey(key), std::ranges::count(down, GameKey(key)) > 0);
        session.steps(1);
    }
}

/// As fingers could play it a tick at a time: no mouse, and no key that changes twice in a tick.
Recording heldKeysOf(const Recording& script, Tick until) {
    Recording held{script.seed};
    for (Tick tick = 1; tick <= until; tick++) {
        const std::vector<GameKey> before = held.keysDownAt(tick);
        const std::vector<GameKey> after = script.keysDownAt(tick);
        for (int number = 0; number < gameKeyCount; number++) {
            const auto key = GameKey(number);
            const bool down = std::ranges::count(after, key) > 0;
            if (down != (std::ranges::count(before, key) > 0))
                held.add(Event::keyAt(tick, key, down));
        }
    }
    return held;
}

/// Empty if the forecast's boxes and ending are those of the frames, the first of which is its own.
QString differenceBetween(const Forecast& forecast, const std::vector<Frame>& frames) {
    const Report& start = frames.front().report;
    for (Tick tick = forecast.from; tick <= forecast.to; tick++) {
        const Report& report = frames.at(tick - forecast.from).report;
        std::vector<Rect> happened;
        for (const Report::Boxes& group : report.boxes)
            if (group.name == forecast.kind) happened = group.boxes;
        happened.resize(std::min(happened.size(), Forecast::mostBoxes));
        for (Rect& box : happened) {
            box.x += report.scrolled.x - (start.camera.x + start.scrolled.x);
            box.y += report.scrolled.y - (start.camera.y + start.scrolled.y);
        }
        std::vector<Rect> foretold;
        for (const Forecast::Trail& trail : forecast.trails)
            if (trail.from <= tick && tick <= trail.lastTick())
                foretold.push_back(trail.boxes.at(tick - trail.from));
        if (!std::ranges::is_permutation(foretold, happened))
            return QString("Other boxes at tick %1").arg(tick);
    }
    const auto isLost = [](const Report& report) {
        return report.scene == "lost" || report.scene == "life_lost";
    };
    const std::size_t last = forecast.to - forecast.from;
    const bool loses =
        last > 0 && isLost(frames.at(last).report) && !isLost(frames.at(last - 1).report);
    return loses == (forecast.end == Forecast::End::Lost) ? QString() : "Another ending";
}

} // namespace

class TimeTravelTest : public QObject {
    Q_OBJECT

    std::string m_source;
    std::vector<Constant> m_constants;

    /// Live play on that source, from the tick of `recording` that `forecast` starts at.
    static std::vector<Frame> framesPlayed(const std::string& source, const Recording& recording,
                                           const Assignments& values, const Forecast& forecast) {
        Sitting session(source);
        session.open(recording, forecast.from, forecast.from);
        session.setValues(values);
        session.settle();
        std::vector<Frame> frames{session.frame()};
        for (Tick tick = forecast.from + 1; tick <= forecast.to; tick++) {
            playAlong(session, recording, tick);
            frames.push_back(session.frame());
        }
        return frames;
    }

private slots:
    void initTestCase_data() { test::addStockRows(); }

    void init() {
        QFETCH_GLOBAL(QString, id);
        m_source = stockSource(id);
        m_constants = findConstants(m_source);
    }

    void goingBackAndReplayingEqualsPlayingStraightThrough() {
        const std::string reshaped = editedAfter(m_source, "struct Game {", " int spare[9] = {7};");
        for (Seed seed = 1; seed <= travelSeeds; seed++) {
            Masher masher(seed);
            const Recording script = masher.play();
            Sitting session(m_source, seed);
            const Witness witness(session);
            for (int stretch = 0; stretch < 6; stretch++) {
                playAlong(session, script, session.tick() + 50 + masher.below(50));
                if (session.frame().playAgain) break;
                if (stretch % 3 == 1) session.reload(stretch == 1 ? reshaped : m_source);
                session.setValues(masher.mix(m_constants));
                if (stretch % 2 == 0) continue;
                const Tick back = session.tick() - 1 - masher.below(45);
                session.goTo(back);
                session.playUntil([&] { return session.tick() > back; });
            }
            QVERIFY(!session.fault() && witness.frames.size() > 40);

            Replay straight(std::get<Built>(Builder::buildAndWait(m_source)), session.recording());
            std::vector<Tick> ticks;
            for (const auto& [tick, played] : witness.frames) {
                QVERIFY2(looksTheSame(std::get<Frame>(straight.goTo(tick, true)), played),
                         qPrintable(QString("Seed %1, tick %2").arg(seed).arg(tick)));
                ticks.push_back(tick);
            }
            for (int jump = 0; jump < 30; jump++) {
                const Tick tick = ticks.at(masher.below(int(ticks.size())));
                session.goTo(tick);
                QVERIFY2(looksTheSame(session.frame(), witness.frames.at(tick)),
                         qPrintable(QString("Seed %1, back to %2").arg(seed).arg(tick)));
            }
        }
    }

    void aGhostIsExactlyWhatThenHappens() {
        const std::string stuttering =
            editedAfter(m_source, "void update(", " if (chance(0.2)) return;");
        int moved = 0;
        int changed = 0;
        for (Seed seed = 1; seed <= travelSeeds; seed++) {
            Masher masher(seed);
            const Tick from = 35 + masher.below(60);
            const Recording script = heldKeysOf(masher.play(), from + Forecaster::horizon);
            Sitting session(m_source);
            Ghosts ghosts(session);
            const auto settle = [&] {
                Sitting::waitUntil([&] { return !session.isBusy() && !ghosts.isBusy(); });
            };
            session.open(script, from, from + Forecaster::horizon);
            settle();
            const std::vector<std::string> kinds = ghosts.now()->kinds;
            if (seed > 1) ghosts.follow(kinds.at(masher.below(int(kinds.size()))));

            const std::string& source = seed == travelSeeds ? stuttering : m_source;
            if (source != m_source) session.reload(source);
            Assignments values;
            for (int drag = 0; drag < 3; drag++)
                session.setValues(values = masher.mix(m_constants));
            settle();

            const Forecast now = ghosts.now().value();
            const Forecast before = ghosts.before().value();
            const Recording recording = session.recording();
            QCOMPARE(now.from, session.tick());
            QCOMPARE(differenceBetween(now, framesPlayed(source, recording, values, now)), "");
            QCOMPARE(differenceBetween(
                         before, framesPlayed(m_source, recording, valuesOf(m_constants), before)),
                     "");
            moved += std::ranges::any_of(now.trails, &Forecast::Trail::moves) ? 1 : 0;
            changed += now.trails != before.trails ? 1 : 0;
        }
        QVERIFY(moved > 0 && changed > 0);
    }
};

PALANCA_TEST(TimeTravelTest)
#include "TimeTravelTest.moc"
