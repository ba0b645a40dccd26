// Writes the live copy of a stock game, or the copy of its bot, while Palanca itself is being
// built. The IDE makes the same copy at run time, and uses the shipped build when the two are
// equal.
#include "syntax/source/CompanionCopy.h"
#include "syntax/source/LiveCopy.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char* argv[]) {
    if (argc != 3) {
        std::cerr << "usage: palanca-live-copy GAME.cpp COPY.cpp\n";
        return 2;
    }
    const std::ifstream input(argv[1], std::ios::binary);
    std::ostringstream source;
    source << input.rdbuf();
    std::ofstream output(argv[2], std::ios::binary);
    const std::string role = std::filesystem::path(argv[1]).stem();
    output << (role == "game" ? palanca::liveCopy(source.str())
                              : palanca::companionCopy(role, source.str()))
           << std::flush;
    if (input && output) return 0;
    std::cerr << "palanca-live-copy: could not turn " << argv[1] << " into " << argv[2] << '\n';
    return 1;
}
