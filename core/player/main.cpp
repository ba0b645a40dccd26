// The player: loads one built game, and plays it as the IDE asks. It uses no Qt.

#include "player/BotSeat.h"
#include "player/CheckSeat.h"
#include "player/Host.h"
#include "player/Simulation.h"
#include "wire/Wire.h"

#include <cstdio>
#include <cstdlib>

using namespace palanca;

namespace {

std::optional<Request> nextRequest() {
    wire::Length length = 0;
    if (!host::receive(&length, sizeof length)) return std::nullopt;
    std::string body(length, '\0');
    if (!host::receive(body.data(), length)) return std::nullopt;
    return wire::decode<Request>(body);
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

std::optional<Reply> answer(Request& request, Simulation& simulation, BotSeat& bot) {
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
    if (const auto* use = std::get_if<UseBot>(&request)) bot.load(*use);
    if (const auto* playout = std::get_if<Playout>(&request)) return bot.playOut(*playout);
    if (const auto* check = std::get_if<RunCheck>(&request))
        Check::Seat(simulation, bot.module(), *check).runScript();
    return std::nullopt;
}

} // namespace

int main(int argc, char* argv[]) {
    if (argc != 2) {
        std::fputs("Palanca starts this program itself.\n", stderr);
        return 2;
    }
    host::prepareProcess();
    host::loadGame(argv[1]);
    Simulation simulation(*static_cast<const GameModule*>(host::gameSymbol("palanca_game")),
                          static_cast<const LiveConstant*>(host::gameSymbol("palanca_constants")));
    BotSeat bot(simulation);

    while (std::optional<Request> request = nextRequest()) {
        host::watch(true);
        std::optional<Reply> reply = answer(*request, simulation, bot);
        host::watch(false);
        if (reply) host::send(wire::encode(std::move(*reply)));
    }
    std::_Exit(EXIT_SUCCESS); // the game's destructors could hang, and nobody is listening
}
