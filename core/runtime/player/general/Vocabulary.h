#pragma once

#include "runtime/player/LoadedLibrary.h"
#include "runtime/player/general/Dice.h"

#include <string>
#include <vector>

namespace palanca::general {

/// What might be worth typing into a game: a letter, a number, or one of the game's own texts.
class Vocabulary {
public:
    explicit Vocabulary(const LoadedLibrary& game);

    std::string pick(Dice& dice) const;

private:
    std::vector<std::string> m_texts;
};

} // namespace palanca::general
