// The player: loads one built game, and plays it as the IDE asks. It uses no Qt.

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

    while (std::optional<Request> request = nextRequest()) {
        std::optional<Frame> frame;
        host::watch(true);
        if (const auto* begin = std::get_if<Begin>(&*request)) simulation.begin(*begin);
        if (auto* record = std::get_if<Record>(&*request)) simulation.record(std::move(*record));
        if (const auto* show = std::get_if<Show>(&*request)) frame = simulation.show(*show);
        host::watch(false);
        if (frame) host::send(wire::encode(Reply(std::move(*frame))));
    }
    std::_Exit(EXIT_SUCCESS); // the game's destructors could hang, and nobody is listening
}
