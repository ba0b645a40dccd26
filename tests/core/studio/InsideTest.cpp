#include "studio/inside/Inside.h"
#include "studio/inside/TickReading.h"
#include "support/ScopedVariable.h"
#include "support/Sitting.h"
#include "support/Test.h"

#include <QUuid>

using namespace palanca;
using namespace palanca::test;

namespace {

// The tests name its lines by number.
const std::string insideGame = R"(#include "palanca.h"
#include <string>
#include <vector>
const int GAIN = 2; // [0..9]
enum class Mood { Calm, Cross };
struct Thing { Vec place = {3, 4}; };
struct Cat : Thing { int lives = 9; void hurt() { lives--; } };
int calls = 0;
struct Game {
    int ticks = 0, total = 0, luck = 0;
    Mood mood = Mood::Calm;
    Cat cat;
    List<int, 4> list;
    std::vector<float> trail;
    std::string name = "a name too long to be kept inside";
    Text label = say("{} m", 1.5);
    Cat* nobody = nullptr;
    Cat* stray = (Cat*)64;
};
int doubled(int number) {
    calls++;
    return number * GAIN;
}
void never(Game& game) {
    game.luck = 1;
}
void update(Game& game, const Input& input) {
    game.ticks++;
    for (int i = 0; i < 3; i++) {
        int more = doubled(i);
        game.total += more;
    }
    if (game.ticks % 10 == 5) game.cat.hurt();
    if (game.ticks == 7) {
        game.mood = Mood::Cross;
        game.trail.push_back(0.5);
        game.list.add(8);
    }
    if (game.ticks < 0) {
        never(game);
    }
    int slot = input.up.held ? 6 : 0;
    if (slot > 0) game.list[slot] = 1;
    while (input.down.held) game.luck++;
}
void draw(const Game& game, Canvas& canvas) {
    canvas.box({0, 0, 5, 5}, Color{1, 2, 3});
    canvas.circle(game.cat.place, 5, Color{1, 2, 3});
}
)";

/// That game, paused, with every part of Inside at work.
struct Inspection {
    explicit Inspection(Tick ticks) {
        session.steps(ticks);
        inside.tracer.setWatching(true);
        inside.lines.setActive(true);
        stepper.setActive(true);
        settle();
    }
    void settle() {
        Sitting::waitUntil([this] {
            if (const Failure& failure = inside.tracer.failure()) abandon(failure->message);
            return !stepper.isBusy() && inside.lines.progress() == 1 && inside.tracer.values();
        });
    }
    trace::SharedStepLog log() const { return stepper.log(stepper.cursor().value().part); }
    int step() const { return stepper.cursor().value().step; }
    QString place() const {
        return QString("%1:%2").arg(stepper.tick()).arg((*log())[step()].line);
    }
    QString after(Stepper::Move move) {
        stepper.move(move);
        settle();
        return place();
    }
    QString text(const QString& path) const { return value(path).text(); }
    trace::Value value(const QString& path) const {
        return inside.tracer.values().value().find(path).value();
    }
    /// Each step of the update, with its truth and its changes.
    QStringList story() const {
        const trace::StepLog& steps = *stepper.log(trace::Part::Update);
        QStringList lines;
        for (int i = 0; i < steps.size(); i++) {
            QString line = QString::number(steps[i].line);
            if (steps[i].truth) line += steps[i].truth == true ? " true" : " false";
            for (const trace::Change& change : steps.changes(i)) line += ' ' + change.text();
            lines << line;
        }
        return lines;
    }

    Sitting session{insideGame};
    Inside inside{session};
    Stepper& stepper = inside.stepper;
};

} // namespace

class InsideTest : public QObject {
    Q_OBJECT

private slots:
    void aTracedBuildThatGaveWayIsMadeAfterwards() {
        Sitting session(insideGame +
                        "// Never built before: " + QUuid::createUuid().toString().toStdString());
        session.steps(3);
        Tracer tracer(session);
        tracer.setWatching(true);
        QCoreApplication::processEvents();
        tracer.setGivingWay(true);
        QTest::qWait(1500);
        QVERIFY(!tracer.program());
        tracer.setGivingWay(false);
        Sitting::waitUntil([&tracer] { return tracer.values().has_value(); });
        QCOMPARE(tracer.values().value().find("game.ticks").value().text(), "3");
    }

    void whileTheNextBuildIsMadeNoLineIsIndexed() {
        Inspection at(600);
        at.inside.lines.setActive(false);
        at.inside.tracer.setGivingWay(true);
        at.inside.lines.setActive(true);
        at.session.seek(300);
        Sitting::waitUntil([&at] { return at.text("game.ticks") == "300"; });
        QTest::qWait(500);
        QCOMPARE(at.inside.lines.updateProgress(), 0);

        at.inside.tracer.setGivingWay(false);
        at.settle();
        QCOMPARE(at.inside.lines.moments(28).at(0).last, 600);
    }

    void eachLineTellsWhatItDidWithEitherCompiler_data() {
        QTest::addColumn<QString>("compiler");
        for (const QByteArray& compiler : compilersToTry())
            QTest::newRow(compiler.constData()) << QString(compiler);
    }
    void eachLineTellsWhatItDidWithEitherCompiler() {
        QFETCH(QString, compiler);
        const ScopedVariable chosen("PALANCA_CXX", compiler);
        const Inspection at(5);
        QCOMPARE(at.story().join('|'),
                 "28 game.ticks: 4 → 5|29 true i: 0|30 more: 0|21 calls: 12 → 13|22|31|"
                 "29 true i: 0 → 1|30 more: 2|21 calls: 13 → 14|22|31 game.total: 24 → 26|"
                 "29 true i: 1 → 2|30 more: 4|21 calls: 14 → 15|22|31 game.total: 26 → 30|"
                 "29 false i: 2 → 3|33 true|7 lives: 9 → 8|34 false|39 false|42 slot: 0|43 false|"
                 "44 false");
        QCOMPARE(at.text("game.name"), R"("a name too long to be kept inside")");
    }

    void allOfGameIsATreeOfNamedValues() {
        const Inspection at(7);
        QCOMPARE(at.text("game.mood"), "Cross");
        QCOMPARE(at.text("game.cat"), "{place: {x: 3, y: 4}, lives: 8}");
        QVERIFY(at.value("game.cat.place").point() == Point({3, 4}));
        QCOMPARE(at.text("game.list[0]"), "8");
        QVERIFY(!at.inside.tracer.values().value().find("game.list[1]"));
        QCOMPARE(at.text("game.trail[0]"), "0.5");
        QCOMPARE(at.value("game.label").characters(), "1.5 m");
        QCOMPARE(at.text("game.nobody"), "nullptr");
        QCOMPARE(at.text("game.stray->lives"), "cannot be read");
        QCOMPARE(at.text("calls"), "21");
        QCOMPARE(at.text("GAIN"), "2");
        QVERIFY(at.inside.tracer.hasJustChanged(at.value("game.trail")));
        QVERIFY(!at.inside.tracer.hasJustChanged(at.value("game.cat")));
    }

    void theCursorGoesInOverOutAndBackAcrossTicks() {
        using enum Stepper::Move;
        Inspection at(2);
        QStringList places;
        for (const Stepper::Move move : {Into, Over, Over, Into, Out, Back, BackOut, BackOver,
                                         BackOver, Back, Back, Into, Into})
            places << at.after(move);
        QCOMPARE(places.join(' '),
                 "2:28 2:29 2:30 2:21 2:31 2:22 2:30 2:29 2:28 1:48 1:47 1:48 2:28");
        at.after(Out);
        QCOMPARE(at.stepper.pictureSoFar().value().shapes.size(), 1U);
        at.after(Over);
        QCOMPARE(at.stepper.pictureSoFar().value().shapes.size(), 2U);
        QCOMPARE(at.after(Over), "3:28"); // a tick that had not been played
    }

    void choosingATurnShowsItsStepsAndItsCall() {
        Inspection at(1);
        const trace::StepLog& log = *at.stepper.log(trace::Part::Update);
        const trace::Choices turns = trace::turnsAround(log, 1);
        QCOMPARE(turns.firstSteps.size(), 3U);
        at.stepper.setCursor(Stepper::Cursor{trace::Part::Update, turns.firstSteps[2]});
        const int inCall = at.stepper.stepsInView().at(22).step;
        QCOMPARE(log.scope(inCall).find("number").value().text(), "2");
        QCOMPARE(trace::callsAround(log, inCall).present, 2);
        QVERIFY(!log.scope(log.callerOf(inCall)).find("more"));
    }

    void aSliderOrAnEditRenewsTheValuesAndKeepsTheCursor() {
        Inspection at(1);
        at.stepper.setCursor(Stepper::Cursor{trace::Part::Update, 10});
        at.session.setValues({{"GAIN", 5}});
        at.settle();
        QCOMPARE(at.story().at(at.step()), "31 game.total: 0 → 5");
        QTRY_COMPARE(at.text("game.total"), "15");
        std::string edited = insideGame;
        at.session.reload(edited.replace(edited.find("+= more"), 2, "-="));
        at.settle();
        QCOMPARE(at.story().at(at.step()), "31 game.total: 0 → -2");
        at.session.reload("// Two\n// more lines.\n" + edited);
        at.settle();
        QCOMPARE(at.story().at(at.step()), "33 game.total: 0 → -2");
    }

    void aLineThatDidNotRunShowsNoOtherVariableOfTheSameName() {
        const std::string source = R"(#include "palanca.h"
struct Game { int sum = 0; };
int n = 5;
void unused(int n) {
    n++;
}
void update(Game& game, const Input&) {
    if (game.sum >= 0) {
        int k = 1;
        game.sum += k;
    } else {
        int k = 2;
        game.sum += k + n;
    }
}
void draw(const Game&, Canvas&) {}
)";
        Inspection at(1);
        at.session.reload(source);
        at.settle();
        const TickReading reading(at.stepper, source);
        const auto pointAt = [&](int line, char name) {
            const QString text = QString::fromStdString(source).section('\n', line - 1, line - 1);
            return reading.valueAt(line, text, text.lastIndexOf(name));
        };
        QCOMPARE(pointAt(10, 'k'), "k: 1");
        QCOMPARE(pointAt(13, 'n'), "n: 5");
        QCOMPARE(pointAt(13, 'k'), "");
        QCOMPARE(pointAt(4, 'n'), "");
        QCOMPARE(pointAt(5, 'n'), "");
    }

    void noLineCountsAsNeverRunWhileTheTitleWaits() {
        Sitting session(R"(#include "palanca.h"
struct Game { int ticks = 0; };
void update(Game& game, const Input&) {
    if (game.ticks++ > 99)
        game.ticks = 0;
}
void draw(const Game&, Canvas&) {}
void inspect(const Game& game, Inspector& show) { show.scene(game.ticks < 5 ? "title" : "play"); }
)");
        Inside inside(session);
        inside.lines.setActive(true);
        for (const std::vector<int>& lines : {std::vector<int>(), std::vector{5}}) {
            session.steps(3);
            QTRY_VERIFY_WITH_TIMEOUT(inside.lines.progress() == 1, 60'000);
            QCOMPARE(inside.lines.neverRan(), lines);
        }
    }

    void aLineHasItsMomentsOrWhatKeptItOut() {
        using enum LineActivity::Extent;
        Inspection at(26);
        LineActivity& lines = at.inside.lines;
        QCOMPARE(lines.justRan().at(33), LineActivity::Ran::Partly);
        QVERIFY(lines.moments(33, Innermost) ==
                std::vector<trace::TickRange>({{5, 5}, {15, 15}, {25, 25}}));
        QVERIFY(lines.moments(47) == std::vector<trace::TickRange>({{0, 26}}));
        QCOMPARE(lines.neverRan(), std::vector({25, 40}));
        QCOMPARE(lines.hindranceOf(25).value().code, "game.ticks < 0");
        QVERIFY(lines.goToPrevious(35));
        at.settle();
        QCOMPARE(at.place(), "7:35");

        lines.setPauseLine(7);
        at.session.play();
        Sitting::waitUntil([&] { return !at.session.isPlaying(); });
        at.settle();
        QCOMPARE(at.place(), "15:7");
    }

    void aValueHasItsSeriesAndItsLastChange() {
        Inspection at(22);
        ValueHistory& history = at.inside.history;
        for (const char* path : {"game.cat.lives", "game.trail[0]", "calls"}) {
            history.pin(path);
            QTRY_COMPARE(history.pins().at(path).upTo, 22);
        }
        const auto& lives = history.pins().at("game.cat.lives").points;
        QVERIFY(lives.size() == 3 && lives[2].tick == 15 && lives[2].number == 7);
        const auto& trail = history.pins().at("game.trail[0]").points;
        QVERIFY(!trail.at(0).number && trail.at(1).tick == 7 && trail.at(1).number == 0.5);
        QVERIFY(history.pins().at("calls").points.back().number == 66);

        for (const auto& [path, place] :
             {std::pair("game.total", "22:31"), {"game.cat", "15:7"}, {"game.trail", "7:36"}}) {
            history.goToLastChange(at.value(path));
            Sitting::waitUntil([&] { return !history.isSearching(); });
            at.settle();
            QCOMPARE(at.place(), place);
        }
    }

    void aCrashOpensAtItsStepWithItsValues() {
        Inspection at(3);
        at.session.hold(GameKey::Up, true);
        at.session.playUntil([] { return false; });
        at.settle();
        QCOMPARE(at.place(), "4:43");
        QCOMPARE(at.log()->scope(at.step()).find("slot").value().text(), "6");
        QVERIFY(at.inside.lines.justRan().empty()); // they would be those of tick 3
        QCOMPARE(at.after(Stepper::Move::Into), "4:43");
        QCOMPARE(at.after(Stepper::Move::Back), "4:42");
    }

    void aFailedChecksMomentOpensAtTheLastLineThatChangedGame() {
        Inspection at(0);
        at.session.openEvidence({}, 7);
        at.settle();
        QCOMPARE(at.place(), "7:37");
    }

    void linesAndValuesFollowAGameThatIsPlaying() {
        Inspection at(0);
        at.session.play();
        Sitting::waitUntil([&] { return at.inside.lines.moments(7).size() >= 3; });
        QVERIFY(at.session.isPlaying() && !at.stepper.log(trace::Part::Update));
        QVERIFY(at.inside.lines.justRan().contains(28));
        QVERIFY(at.value("game.ticks").number() >= 25);
    }

    void aTickTooLongToRecordSaysSo() {
        Inspection at(1);
        at.session.hold(GameKey::Down, true);
        at.session.playUntil([] { return false; });
        at.settle();
        QVERIFY(at.stepper.notice().contains("too long to record in 24 MiB"));
        QCOMPARE(at.place(), "2:44");
    }
};

PALANCA_TEST(InsideTest)
#include "InsideTest.moc"
