// Writes the live copy of a stock game, or the copy of its bot, while Palanca itself is being
// built. The IDE makes the same copy at run time, and uses the shipped build when the two are
// equal. With --hooks it turns a copy's assembly into that of its traced build.
#include "syntax/source/CompanionCopy.h"
#include "syntax/source/LiveCopy.h"
#include "syntax/trace/Hooks.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char* argv[]) {
    const bool addsHooks = argc == 5 && std::string_view(argv[1]) == "--hooks";
    if (argc != 3 && !addsHooks) {
        std::cerr << "usage: palanca-live-copy GAME.cpp COPY.cpp\n"
                     "       palanca-live-copy --hooks COPY.cpp COPY.s HOOKED.s\n";
        return 2;
    }
    bool hasRead = true;
    const auto read = [&hasRead](const char* path) {
        const std::ifstream input(path, std::ios::binary);
        std::ostringstream text;
        text << input.rdbuf();
        hasRead = hasRead && input;
        return text.str();
    };
    const std::string role = std::filesystem::path(argv[1]).stem();
    std::ofstream output(argv[argc - 1], std::ios::binary);
    output << (addsHooks ? palanca::withHooks(read(argv[3]), palanca::Statements(read(argv[2])))
               : role == "game" ? palanca::liveCopy(read(argv[1]))
                                : palanca::companionCopy(role, read(argv[1])))
           << std::flush;
    if (hasRead && output) return 0;
    std::cerr << "palanca-live-copy: could not make " << argv[argc - 1] << '\n';
    return 1;
}
