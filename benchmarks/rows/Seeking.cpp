// Seeking in a ten-minute run, and redrawing its ghosts, as far as the screen.

#include "panes/game/GhostButton.h"
#include "rows/Rows.h"

#include <random>

namespace palanca::benchmark {

std::vector<double> seekTimes(Window& window, int count) {
    std::mt19937 luck(1);
    std::vector<double> times;
    for (int i = 0; i < count; i++) {
        times.push_back(window.seek(Tick(luck() % unsigned(window.session().end()))));
        window.settle();
    }
    return times;
}

std::vector<double> ghostTimes(Window& window, int count) {
    window.seek(window.session().end() - 10 * ticksPerSecond);
    window.settle();
    const Ghosts& ghosts = window.find<GhostButton>().ghosts();
    bool haveChanged = false;
    QObject listener;
    QObject::connect(&ghosts, &Ghosts::changed, &listener, [&] { haveChanged = true; });

    Slider& slider = *window.firstRow().findChild<Slider*>();
    const int home = slider.value();
    std::vector<double> times;
    for (int i = -1; i < count; i++) {
        haveChanged = false;
        const double time = window.timeToShow([&] { slider.setValue(home + (i % 2 == 0 ? 1 : 2)); },
                                              [&] { return haveChanged && !ghosts.isBusy(); });
        if (i >= 0) times.push_back(time); // the first starts a second player, for the old ghost
        window.settle();
    }
    slider.setValue(home);
    return times;
}

void measureSeeking(Table& table) {
    for (const GameFolder& game : GameFolder::stock()) {
        Window window(game);
        window.openRun(10);
        table.addDelay("Seek in a ten-minute run, " + game.id,
                       percentile(seekTimes(window, 40), 0.95), 1);
        table.addDelay("Redraw of ghosts, " + game.id, percentile(ghostTimes(window, 40), 0.95), 1);
    }
}

} // namespace palanca::benchmark
