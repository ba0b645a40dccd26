// The memory of all processes: beside an empty window's, and after long use beside before it.

#include "rig/Launch.h"
#include "rows/Rows.h"

namespace palanca::benchmark {
namespace {

constexpr Target flat = atMost(1.05);

double memoryOf(const Program& program) {
    const Launch launch(program);
    waitFor(std::chrono::seconds(2));
    return memoryMiB(launch.process());
}

/// An hour does not fit in a benchmark, so only one frame in every three seconds is drawn.
void measureAnHour(Table& table, const GameFolder& game) {
    Window window(game);
    const auto memoryAfter = [&window](int minutes) {
        window.openRun(minutes);
        for (Tick tick = 0; tick < window.session().end(); tick += 3 * ticksPerSecond)
            window.seek(tick);
        window.settle();
        return Figure{memoryMiB(), "MiB"};
    };
    const Figure early = memoryAfter(10);
    table.add("Memory an hour into a run, against ten minutes", memoryAfter(60), early, flat);
}

/// One in ten is compiled, and the others go back to code that was.
void measureReloads(Table& table, const GameFolder& game) {
    Window window(game);
    window.openRun(1);
    const std::string source = window.document().text();
    const auto memoryAfter = [&](int reloads) {
        std::string edited;
        for (int i = 0; i < reloads; i++) {
            i % 10 == 0 ? window.reload() : window.load(i % 2 == 0 ? edited : source);
            if (i % 10 == 0) edited = window.document().text();
        }
        window.settle();
        return Figure{memoryMiB(), "MiB"};
    };
    const Figure early = memoryAfter(20);
    table.add("Memory after 500 more reloads, against 20", memoryAfter(500), early, flat);
}

} // namespace

void measureMemory(Table& table) {
    const double baseline = memoryOf(Program::emptyWindow());
    table.add("Memory (the target is 60 MiB more)", {memoryOf(Program::palanca()), "MiB"},
              {baseline, "MiB"}, atMost((baseline + 60) / baseline));
    const GameFolder game = GameFolder::stock().front();
    measureAnHour(table, game);
    measureReloads(table, game);
}

} // namespace palanca::benchmark
