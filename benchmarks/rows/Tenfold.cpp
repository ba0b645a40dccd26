// Jobs of ten times the usual size, beside the usual ones: cost must grow no faster than the job.

#include "content/game/FolderPlan.h"
#include "rows/Rows.h"

#include <QKeyEvent>

namespace palanca::benchmark {
namespace {

using Costs = std::vector<std::pair<QString, double>>;

void compareSizes(Table& table, const QString& sizes, const std::function<Costs(int)>& costsAt) {
    const Costs usual = costsAt(1);
    const Costs large = costsAt(10);
    for (std::size_t i = 0; i < usual.size(); i++)
        table.add(sizes + ": " + usual[i].first, {large[i].second, "ms"}, {usual[i].second, "ms"},
                  atMost(10));
}

double medianOf(int count, const std::function<double()>& measure) {
    std::vector<double> times(count);
    std::ranges::generate(times, measure);
    return median(times);
}

/// A game of rules that are all in use, at ten lines a rule.
std::string gameOfSize(int lines, int constants) {
    QString text = "#include \"palanca.h\"\nstruct Game { List<Box, 8> boxes; };\n";
    for (int i = 0; i < constants; i++)
        text += QString("const float PUSH_%1 = 50; // [0..100] px/s\n").arg(i);
    QString calls;
    for (int i = 0; i < lines / 10; i++) {
        text += QString(R"(
// Pushes each box along, and back to the start.
void rule%1(Game& game, const Input& input) {
    if (!game.boxes.full()) game.boxes.add({%1, 100, 20, 20});
    for (Box& box : game.boxes) {
        box = box.moved(direction(%1) * PUSH_%2 * DT);
        if (input.space.pressed || box.right() > 640) box.x = randomBetween(0, %1);
    }
}
)")
                    .arg(i)
                    .arg(i % constants);
        calls += QString("    rule%1(game, input);\n").arg(i);
    }
    return (text + "void update(Game& game, const Input& input) {\n" + calls + R"(}
void draw(const Game& game, Canvas& canvas) { for (Box box : game.boxes) canvas.box(box, WHITE); }
void inspect(const Game& game, Inspector& show) { for (Box box : game.boxes) show.box("box", box); }
)")
        .toStdString();
}

/// Until the last reload's traced build and warnings are done, which no key has asked for.
void waitForQuiet() {
    constexpr double idleMilliseconds = 10;
    double before = 0;
    do {
        before = processorMilliseconds();
        waitFor(std::chrono::milliseconds(500));
    } while (std::abs(processorMilliseconds() - before) > idleMilliseconds);
}

/// In CPU time, with all the repainting that follows.
double costOfKeystroke(Window& window) {
    window.game().build().setAutomatic(false);
    CodeEditor& editor = window.find<CodeEditor>();
    editor.setFocus();
    editor.setCursorPosition(editor.lines() / 2, 0);
    waitForQuiet();
    return medianOf(15, [&] {
        const double before = processorMilliseconds();
        QKeyEvent space(QEvent::KeyPress, Qt::Key_Space, Qt::NoModifier, " ");
        QCoreApplication::sendEvent(&editor, &space);
        window.settle();
        return processorMilliseconds() - before;
    });
}

Costs costsOfLines(int times) {
    const QTemporaryDir place;
    Window window(copyOfShapes(place), gameOfSize(300 * times, 15));
    window.openRun(1);
    return {{"edit to new frame", medianOf(3, [&] { return window.reload(); })},
            {"CPU per keystroke", costOfKeystroke(window)}};
}

Costs costsOfConstants(int times) {
    const QTemporaryDir place;
    Window window(copyOfShapes(place), gameOfSize(300, 15 * times));
    window.openRun(1);
    return {{"slider to ghosts", median(ghostTimes(window, 15))},
            {"CPU per keystroke", costOfKeystroke(window)}};
}

Costs costsOfMinutes(int times) {
    Window window(orGiveUp(GameFolder::find("invaders")));
    window.openRun(10 * times);
    return {{"seek", median(seekTimes(window, 15))},
            {"slider to ghosts", median(ghostTimes(window, 15))},
            {"edit to new frame", medianOf(3, [&] { return window.reload(); })}};
}

/// The fleet keeps its size, with more aliens in each place.
Costs costsOfAliens(int times) {
    const GameFolder game = orGiveUp(GameFolder::find("invaders"));
    Plan plan = orGiveUp(FolderPlan::of(game));
    plan.source = replaced(plan.source, "List<Alien, 140>", "List<Alien, 600>");
    plan.source = replaced(plan.source, "aliens.add({{box}",
                           "for (int i = 0; i < " + std::to_string(times) +
                               "; i++) aliens.add({{box.moved({i, i})}");
    plan.limit = 60 * ticksPerSecond;
    const double botMinute = 60'000 / botSpeed(plan);
    Window window(game, plan.source);
    window.letBotPlay();
    return {{"CPU per frame", window.processorPerFrame(std::chrono::seconds(2))},
            {"a minute of bot play", botMinute}};
}

} // namespace

void measureTenfold(Table& table) {
    compareSizes(table, "600 aliens against 60", costsOfAliens);
    compareSizes(table, "3,000 lines against 300", costsOfLines);
    compareSizes(table, "150 constants against 15", costsOfConstants);
    compareSizes(table, "100 minutes against 10", costsOfMinutes);
}

} // namespace palanca::benchmark
