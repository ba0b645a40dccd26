#pragma once

#include "runtime/wire/DrawList.h"
#include "syntax/source/Origins.h"

#include <map>

namespace palanca {

/// The colours that a call of sprite() gives to a grid's symbols. One that only the running game
/// could tell is nothing.
struct Inks {
    static Inks read(Origins& origins, TokenSpan argument);

    std::optional<Rgba> of(char symbol) const {
        return named.contains(symbol) ? named.at(symbol) : forTheRest;
    }
    bool empty() const { return named.empty() && !forTheRest; }

    std::map<char, std::optional<Rgba>> named{};
    std::optional<Rgba> forTheRest{};
};

} // namespace palanca
