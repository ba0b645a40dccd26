// The player: loads one built game, and plays it as the IDE asks. It uses no Qt.

#include "runtime/player/CheckRunner.h"
#include "runtime/player/Host.h"
#include "runtime/player/Simulation.h"
#include "runtime/player/TraceAnswers.h"
#include "runtime/player/requests/BotRequests.h"
#include "runtime/player/requests/SearchRequests.h"
#include "runtime/wire/Wire.h"

#include <cstdio>
#include <cstdlib>

using namespace palanca;

namespace {

template <class Message> std::optional<Message> nextMessage() {
    wire::Length length = 0;
    if (!host::receive(&length, sizeof length)) return std::nullopt;
    std::string body(length, '\0');
    if (!host::receive(body.data(), length)) return std::nullopt;
    return wire::decode<Message>(body);
}

void foresee(Foresee& request, Simulation& simulation) {
    for (Tick tick = request.from; tick <= request.to; tick++) {
        Frame frame = simulation.show(
            {.tick = tick, .live = tick > request.from, .draw = false, .view = request.view});
        const Report::Boxes* protagonists = frame.report.protagonists();
        if (protagonists && request.followed.empty()) request.followed = protagonists->name;
        for (Report::Boxes& group : frame.report.boxes)
            if (&group != protagonists && group.name != request.followed) group.boxes.clear();
        host::send(wire::encode(Reply(std::move(frame))));
    }
}

/// What the player was given to play.
struct Programs {
    explicit Programs(Load load)
        : game(host::Role::Game, std::move(load.game)), simulation(game, load.looksArePure) {
        if (!load.bot.empty()) bot.emplace(std::move(load.bot));
        if (!load.checks.empty()) checks.emplace(host::Role::Checks, std::move(load.checks));
    }
    LoadedBot* botOrNull() { return bot ? &*bot : nullptr; }

    LoadedLibrary game;
    Simulation simulation;
    std::optional<LoadedBot> bot;
    std::optional<LoadedLibrary> checks;
};

std::optional<Reply> answer(Request& request, Programs& programs, BotRequests& bot,
                            SearchRequests& searcher) {
    Simulation& simulation = programs.simulation;
    if (const auto* begin = std::get_if<Begin>(&request)) {
        bot.forgetFrom(0);
        simulation.begin(*begin);
    }
    if (auto* record = std::get_if<Record>(&request)) {
        bot.forgetFrom(record->from);
        simulation.record(std::move(*record));
    }
    if (const auto* show = std::get_if<Show>(&request))
        return show->bot ? bot.drive(*show) : simulation.show(*show);
    if (auto* ahead = std::get_if<Foresee>(&request)) foresee(*ahead, simulation);
    if (const auto* playout = std::get_if<Playout>(&request)) return bot.playOut(*playout);
    if (const auto* search = std::get_if<Search>(&request)) return searcher.answer(*search);
    if (const auto* question = std::get_if<trace::Question>(&request))
        return trace::answerTo(*question, programs.game, simulation);
    if (const auto* check = std::get_if<RunCheck>(&request))
        Check::Runner(simulation, programs.botOrNull(), *check)
            .run(programs.checks ? &*programs.checks : nullptr);
    return std::nullopt;
}

} // namespace

int main(int argc, char* argv[]) {
    if (argc != 2 || std::string_view(argv[1]) != "--serve") {
        std::fputs("Palanca starts this program itself.\n", stderr);
        return 2;
    }
    host::prepareProcess();
    host::send(playerGreeting);
    std::optional<Load> load = nextMessage<Load>();
    if (!load) std::_Exit(EXIT_SUCCESS);
    Programs programs(std::move(*load));
    host::closeOffFiles();
    BotRequests bot(programs.simulation, programs.botOrNull());
    SearchRequests searcher(programs.simulation);

    while (std::optional<Request> request = nextMessage<Request>()) {
        host::watch(true);
        std::optional<Reply> reply = answer(*request, programs, bot, searcher);
        host::watch(false);
        if (reply) host::send(wire::encode(std::move(*reply)));
    }
    std::_Exit(EXIT_SUCCESS); // exit() is reported as the game's
}
