// What a page's script calls. It plays forwards only, run after run, as `palanca run` does.

#include "runtime/player/Simulation.h"
#include "runtime/run/BestScores.h"
#include "runtime/run/NextRun.h"
#include "runtime/web/PageFrame.h"

using namespace palanca;

namespace {

struct PagePlayer {
    LoadedLibrary library{host::Role::Game, {}};
    Simulation simulation{library, false};
    View view;
    std::vector<Event> events; ///< for the next tick, or for the start
    std::string text;          ///< of the next event
    Outputs outputs;
    std::optional<std::int32_t> score; ///< of this run
    Tick ticks = 0;
    Tick ticksShown = 0;
    PageFrame frame;

    void begin(Seed seed, bool again, std::vector<Event> start) {
        enterScore(view.best, std::exchange(score, std::nullopt).value_or(0));
        simulation.begin({seed, again});
        simulation.record({0, std::move(start)});
        simulation.goTo(0, &outputs);
    }
};

PagePlayer& pagePlayer() {
    static auto* const player = new PagePlayer;
    return *player;
}

} // namespace

extern "C" {

char* roomForText(int bytes) {
    pagePlayer().text.resize(bytes);
    return pagePlayer().text.data();
}

void addEvent(int kind, int key, float x, float y, double value) {
    PagePlayer& player = pagePlayer();
    Event event{.kind = Event::Kind(kind), .key = GameKey(key), .mouse = {x, y}, .value = value};
    (event.kind == Event::Kind::Type ? event.typed : event.constant) =
        std::exchange(player.text, {});
    player.events.push_back(std::move(event));
}

void addBestScore(int score) { enterScore(pagePlayer().view.best, score); }

void beginRun(Seed seed, bool again) {
    pagePlayer().begin(seed, again, std::exchange(pagePlayer().events, {}));
}

void playTick(bool heard) {
    PagePlayer& player = pagePlayer();
    Simulation& simulation = player.simulation;
    if (simulation.isOver())
        player.begin(seedAfter(simulation.seed()), true, startAfter(simulation.events()));
    for (Event& event : std::exchange(player.events, {})) simulation.addNext(std::move(event));
    simulation.step(&player.outputs);
    if (player.outputs.score) player.score = std::exchange(player.outputs.score, std::nullopt);
    player.ticks++;
    if (heard) return;
    player.outputs = {};
    player.ticksShown = player.ticks;
}

const char* showFrame(int language, bool calm) {
    PagePlayer& player = pagePlayer();
    player.view.language = Language(language);
    player.view.calm = calm;
    Frame frame = player.simulation.show({.tick = player.simulation.tick(), .view = player.view});
    frame.tick = player.ticks;
    frame.outputs = std::exchange(player.outputs, {});
    View kept = player.view; // the page may be closed before the next run
    enterScore(kept.best, player.score.value_or(0));
    return player.frame.layOut(std::move(frame),
                               player.ticks - std::exchange(player.ticksShown, player.ticks), kept);
}
}
