// What a page's script calls. It plays forwards only, run after run, as `palanca run` does.

#include "runtime/player/Simulation.h"
#include "runtime/run/BestScores.h"
#include "runtime/run/NextRun.h"
#include "runtime/web/PageFrame.h"

#include <utility>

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
    bool isTuned = false;              ///< at any tick of this run, up to its score
    BestScores kept{};                 ///< of the earlier runs that were not tuned
    Tick ticks = 0;
    Tick ticksShown = 0;
    PageFrame frame;

    /// With this run's, as the page may be closed before the next.
    BestScores scoresToKeep() const {
        BestScores scores = kept;
        if (!isTuned) enterScore(scores, score.value_or(0));
        return scores;
    }

    void begin(Seed seed, bool again, std::vector<Event> start) {
        kept = scoresToKeep();
        isTuned = false;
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

void addBestScore(int score) {
    enterScore(pagePlayer().view.best, score);
    enterScore(pagePlayer().kept, score);
}

void beginRun(Seed seed, bool again) {
    pagePlayer().begin(seed, again, std::exchange(pagePlayer().events, {}));
}

void playTick(bool heard, bool tuned) {
    PagePlayer& player = pagePlayer();
    Simulation& simulation = player.simulation;
    if (simulation.isOver())
        player.begin(seedAfter(simulation.seed()), true, startAfter(simulation.events()));
    if (tuned && !player.score) player.isTuned = true;
    for (Event& event : std::exchange(player.events, {})) simulation.addNext(std::move(event));
    simulation.step(&player.outputs);
    if (tuned && player.outputs.score) player.isTuned = true;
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
    return player.frame.layOut(std::move(frame),
                               player.ticks - std::exchange(player.ticksShown, player.ticks),
                               player.scoresToKeep());
}
}
