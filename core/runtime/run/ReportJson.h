#pragma once

#include "runtime/wire/Messages.h"

namespace palanca {

/// One line of `palanca run`, and of a web page's `palanca.run`. Names keep the order in which the
/// game gave them. `game` is JSON, or empty.
std::string reportJson(Tick tick, const Report& report, const std::string& game = {});

std::string jsonString(std::string_view text);
/// Null for one that is not finite.
std::string jsonNumber(double value);

std::string jsonJoined(const auto& items, const auto& spell) {
    std::string joined;
    for (const auto& item : items) joined += (joined.empty() ? "" : ",") + spell(item);
    return joined;
}

} // namespace palanca
