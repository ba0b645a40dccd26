#pragma once

#include <string>

namespace palanca::test {

/// The source of a game, from the parts that a test cares about.
struct TinyGame {
    std::string top{}; ///< starts on line 2
    std::string fields{};
    std::string update{};
    std::string draw{};
    std::string inspect{};

    std::string source() const {
        return "#include \"palanca.h\"\n" + top + "\nstruct Game {\nint tick = 0;\n" + fields +
               "\n};\nvoid update(Game& game, const Input& input) {\ngame.tick++;\n" + update +
               "\n}\nvoid draw(const Game& game, Canvas& canvas) {\n" + draw +
               "\n}\nvoid inspect(const Game& game, Inspector& show) {\n" + inspect + "\n}\n";
    }
};

} // namespace palanca::test
