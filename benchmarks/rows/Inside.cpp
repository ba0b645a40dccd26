// Seeing inside the code, at the end of ten minutes of play, with the glow and Watch on.

#include "studio/inside/Inside.h"

#include "panes/watch/ValueTree.h"
#include "rows/Rows.h"

#include <cmath>
#include <set>

namespace palanca::benchmark {
namespace {

constexpr int periodsWatched = 300;
constexpr int pausesToTime = 7;
constexpr int stepsToTime = 60;

/// Until it is so, and whatever shows it has been painted.
double timeUntil(const std::function<void()>& act, const std::function<bool()>& isDone) {
    return millisecondsOf([&] {
        act();
        waitUntil(isDone);
        QCoreApplication::processEvents();
    });
}

void showInside(Window& window, Inside& inside) {
    inside.lines.setActive(true);
    inside.stepper.setActive(true);
    window.find<ToolTabs>().showPanel(&window.find<WatchPanel>());
    waitUntil([&] {
        return inside.tracer.failure() ||
               (window.find<ValueTree>().topLevelItemCount() > 0 && !inside.stepper.isBusy());
    });
    if (const Failure& failure = inside.tracer.failure()) giveUp(failure->message);
}

/// With nothing known of the run, as after an edit.
double momentsTime(Inside& inside) {
    inside.lines.setActive(false);
    return timeUntil([&] { inside.lines.setActive(true); },
                     [&] { return inside.lines.updateProgress() == 1; });
}

double framesOnTimeWatching(Window& window) {
    const double start = now(); // the game's clock starts here too
    window.session().play();
    waitFor(std::chrono::milliseconds(std::lround(periodsWatched * frameMilliseconds)));
    std::set<int> served;
    for (const double time : window.frameTimes())
        if (const int period = int((time - start) / frameMilliseconds);
            time > start && period < periodsWatched)
            served.insert(period);
    return double(served.size());
}

std::vector<double> pauseTimes(Session& session, const Stepper& stepper) {
    const auto hasRecord = [&] {
        return stepper.log(trace::Part::Update) && stepper.tick() == session.tick();
    };
    std::vector<double> times;
    for (int pause = 0; pause < pausesToTime; pause++) {
        session.play();
        waitFor(std::chrono::milliseconds(200));
        times.push_back(timeUntil([&] { session.pause(); }, hasRecord));
    }
    return times;
}

/// Over calls, so that some of them cross into the next part of a tick, and into the next tick.
std::vector<double> stepTimes(Window& window, Stepper& stepper) {
    window.seek(window.session().tick() - stepsToTime);
    window.settle();
    std::vector<double> times;
    for (int step = 0; step < stepsToTime; step++) {
        waitUntil([&] { return !stepper.isBusy(); });
        waitFor(std::chrono::milliseconds(30)); // a held key's pace
        const auto from = std::pair(stepper.tick(), stepper.cursor());
        times.push_back(timeUntil([&] { stepper.move(Stepper::Move::Over); },
                                  [&] {
                                      return stepper.cursor() &&
                                             std::pair(stepper.tick(), stepper.cursor()) != from;
                                  }));
    }
    return times;
}

/// Of the scene, so that the whole run is searched, and the answer is far back in it.
double lastChangeTime(Session& session, Inside& inside) {
    inside.stepper.setCursor({});
    waitUntil([&] { return !inside.stepper.isBusy() && inside.tracer.values(); });
    const std::optional<trace::Value> scene = inside.tracer.values()->find("game.scene");
    if (!scene) giveUp("A game no longer has “game.scene”.");
    const Tick from = session.tick();
    const double time =
        timeUntil([&] { inside.history.goToLastChange(*scene); },
                  [&] { return !inside.history.isSearching() && !inside.stepper.isBusy(); });
    if (!inside.stepper.cursor() || session.tick() > from) giveUp("No change of scene was found.");
    return time;
}

} // namespace

void measureInside(Table& table) {
    for (const GameFolder& game : GameFolder::stock()) {
        Window window(game);
        window.openRun(10);
        Inside& inside = window.game().inside();
        showInside(window, inside);
        table.addDelay("A line's moments in ten minutes, " + game.id, momentsTime(inside), 60);
        table.add("Frames on time with the glow and the tree, " + game.id,
                  {framesOnTimeWatching(window), "frames"}, {periodsWatched, "frames"},
                  atLeast(0.99));
        table.addDelay("Pause to its values, " + game.id,
                       percentile(pauseTimes(window.session(), inside.stepper), 0.95), 6);
        table.addDelay("A step of one line, " + game.id,
                       percentile(stepTimes(window, inside.stepper), 0.95), 1);
        table.addDelay("A value's last change in ten minutes, " + game.id,
                       lastChangeTime(window.session(), inside), 60);
    }
}

} // namespace palanca::benchmark
