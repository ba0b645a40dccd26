#include "syntax/source/Inks.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace palanca {
namespace {

constexpr int deepestInkColor = 4;

std::optional<Rgba> inkColorOf(Origins& origins, TokenSpan expression, int depth = 0);

std::optional<Rgba> inkColorOfNumbers(Origins& origins, const std::vector<TokenSpan>& parts) {
    if (parts.size() != 3 && parts.size() != 4) return std::nullopt;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; i < parts.size(); i++) {
        const std::optional<double> number = origins.numberOf(parts[i]);
        if (!number || !std::isfinite(*number)) return std::nullopt;
        channels.at(i) = std::uint8_t(std::clamp(*number, 0.0, 255.0));
    }
    return Rgba{channels[0], channels[1], channels[2], channels[3]};
}

/// An amount that changes in play is taken to be at rest.
std::optional<Rgba> inkColorOfMix(Origins& origins, const std::vector<TokenSpan>& parts,
                                  int depth) {
    if (parts.size() != 3) return std::nullopt;
    const std::optional<Rgba> from = inkColorOf(origins, parts[0], depth);
    const std::optional<Rgba> to = inkColorOf(origins, parts[1], depth);
    const double amount = origins.numberOf(parts[2]).value_or(0);
    if (!from || !to || !(amount > 0)) return from;
    const auto mixed = [amount](double a, double b) {
        return std::uint8_t(std::lround(std::lerp(a, b, std::min(amount, 1.0))));
    };
    return Rgba{mixed(from->red, to->red), mixed(from->green, to->green),
                mixed(from->blue, to->blue), mixed(from->alpha, to->alpha)};
}

/// `SKIN.faded(0.5)` is shown as SKIN, and `ink.color` is the second part of that Ink.
std::optional<Rgba> inkColorOfMember(Origins& origins, TokenSpan value, int depth) {
    for (std::size_t i = 1; i + 1 < value.size(); i++) {
        if (value[i] == "." && value[i + 1] == "faded")
            return inkColorOf(origins, value.first(i), depth);
        if (value[i] != "." || value[i + 1] != "color" || i + 2 != value.size()) continue;
        for (const TokenSpan ink : origins.of(value.first(i)))
            if (const std::vector<TokenSpan> parts = Origins::partsOf(ink); parts.size() == 2)
                return inkColorOf(origins, parts[1], depth);
    }
    return std::nullopt;
}

std::optional<Rgba> inkColorOf(Origins& origins, TokenSpan expression, int depth) {
    if (depth > deepestInkColor) return std::nullopt;
    for (const TokenSpan value : origins.of(expression)) {
        if (value.size() == 1 && value[0] == "WHITE") return Rgba{255, 255, 255};
        if (value.size() == 1 && value[0] == "BLACK") return Rgba{0, 0, 0};
        const std::vector<TokenSpan> parts = Origins::partsOf(value);
        const std::optional<Rgba> color =
            parts.empty()                ? inkColorOfMember(origins, value, depth + 1)
            : value[0] == "mix"          ? inkColorOfMix(origins, parts, depth + 1)
            : among(value[0], "{ Color") ? inkColorOfNumbers(origins, parts)
                                         : std::nullopt;
        if (color) return color;
    }
    return std::nullopt;
}

void addInk(Origins& origins, TokenSpan ink, Inks& inks) {
    const std::vector<TokenSpan> parts = Origins::partsOf(ink);
    if (parts.size() != 2) return;
    const std::optional<Rgba> color = inkColorOf(origins, parts[1]);
    if (inks.named.empty()) inks.forTheRest = color; // as sprite() does
    for (const TokenSpan symbol : origins.of(parts[0]))
        if (symbol.size() == 1 && symbol[0].text.size() == 3 && symbol[0].text.starts_with('\''))
            inks.named.emplace(symbol[0].text[1], color);
}

} // namespace

Inks Inks::read(Origins& origins, TokenSpan argument) {
    Inks inks{.forTheRest = inkColorOf(origins, argument)};
    for (const TokenSpan list : origins.of(argument)) {
        if (!inks.empty()) break;
        for (const TokenSpan item : Origins::partsOf(list))
            for (const TokenSpan ink : origins.of(item)) addInk(origins, ink, inks);
    }
    return inks;
}

} // namespace palanca
