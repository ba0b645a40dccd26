// How many of the 60 Hz clock's periods get a new frame, while a bot plays and a slider is dragged.

#include "content/game/FolderPlan.h"
#include "engine/playtest/Playtest.h"
#include "panes/playtest/PlaytestPanel.h"
#include "rig/Person.h"
#include "rows/Rows.h"

#include <cmath>
#include <set>
#include <thread>

namespace palanca::benchmark {
namespace {

constexpr int periodsToCount = 400;

/// To and fro, at the 125 reports a second of a usual mouse.
void dragAround(QPoint handle, double milliseconds) {
    Person person;
    person.moveMouse(handle);
    person.setButton(true);
    for (const double end = now() + milliseconds; now() < end;) {
        person.moveMouse(handle + QPoint(qRound(20 * std::sin(now() / 100)), 0));
        std::this_thread::sleep_for(std::chrono::milliseconds(8));
    }
    person.moveMouse(handle);
    person.setButton(false);
}

} // namespace

double framesOnTime(Window& window) {
    const Slider& slider = *window.firstRow().findChild<Slider*>();
    const QPoint handle = slider.mapToGlobal(
        QPoint(slider.width() * slider.value() / slider.maximum(), slider.height() / 2));
    int edits = 0;
    QObject counter;
    QObject::connect(&window.document(), &SourceDocument::changed, &counter, [&edits] { edits++; });

    window.session().pause();
    window.settle();
    const double start = now(); // the game's clock starts here too
    window.session().play();
    runOnThread([handle] { dragAround(handle, periodsToCount * frameMilliseconds); });
    if (edits < 10) giveUp("The drag missed its slider.");

    std::set<int> served;
    for (const double time : window.frameTimes())
        if (const int period = int((time - start) / frameMilliseconds);
            time > start && period < periodsToCount)
            served.insert(period);
    return double(served.size());
}

void measureFrames(Table& table) {
    for (const GameFolder& game : GameFolder::stock()) {
        Window window(game);
        window.letBotPlay();
        table.add("Frames on time in a drag, " + game.id, {framesOnTime(window), "frames"},
                  {periodsToCount, "frames"}, atLeast(0.99));

        // The panel's own playtest waits for the slider to rest, so an endless one runs beside it.
        window.find<ToolTabs>().showPanel(&window.find<PlaytestPanel>());
        waitFor(std::chrono::milliseconds(300));
        Plan plan = orGiveUp(FolderPlan::of(game));
        plan.runs = Plan::mostRuns;
        Playtest playtest(Playtest::spareCores());
        playtest.start(plan);
        table.add("The same with a playtest running, " + game.id, {framesOnTime(window), "frames"},
                  {periodsToCount, "frames"}, atLeast(0.95));
        if (!playtest.isBusy()) giveUp("The playtest ended before the drag.");
    }
}

} // namespace palanca::benchmark
