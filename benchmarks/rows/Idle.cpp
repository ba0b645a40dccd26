// The CPU time of all processes while there is nothing to do.

#include "rows/Rows.h"

namespace palanca::benchmark {

void measureIdle(Table& table) {
    Window window(GameFolder::stock().front());
    const auto measure = [&](const QString& what) {
        waitFor(std::chrono::seconds(1));
        const double before = processorMilliseconds();
        const double clock = millisecondsOf([] { waitFor(std::chrono::seconds(3)); });
        table.add(what, {processorMilliseconds() - before, "ms"}, {clock, "ms"}, atMost(0.01));
    };
    window.letBotPlay();
    waitFor(std::chrono::seconds(2));
    window.find<Actions>().playPause->trigger();
    window.find<Actions>().focusCode->trigger(); // where a caret blinks
    measure("CPU when paused");
    window.find<Actions>().playPause->trigger();
    window.widget().showMinimized();
    measure("CPU when minimised");
}

} // namespace palanca::benchmark
