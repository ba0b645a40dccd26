#include "runtime/numbers/Numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

namespace palanca {
namespace {

template <class Number, class... Base>
std::optional<double> parseWhole(std::string_view text, Base... base) {
    Number value{};
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value, base...);
    if (error != std::errc() || end != last || !std::isfinite(double(value))) return {};
    return double(value);
}

template <class Number> std::string shortestText(Number value) {
    if (value == 0) return "0";
    const bool plain = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    std::array<char, 64> text{};
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format).ptr};
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    std::string dotted(text);
    std::ranges::replace(dotted, ',', '.');
    const std::optional<double> number = parseWhole<double>(dotted);
    return number == 0.0 ? 0.0 : number; // never -0, which source text cannot keep
}

std::string formatNumber(double value) { return shortestText(value); }

std::string formatGameNumber(double value) {
    const bool wasFloat = std::abs(value) <= std::numeric_limits<float>::max() &&
                          double(float(value)) == value && value != std::floor(value);
    return wasFloat ? shortestText(float(value)) : shortestText(value);
}

std::optional<Literal> parseLiteral(std::string_view text) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    const bool binary = text.starts_with("0b") || text.starts_with("0B");
    const std::size_t length = text.find_last_not_of(hex ? "uUlL" : "uUlLfF") + 1;
    std::string digits(text.substr(0, length));
    std::erase(digits, '\'');

    std::optional<double> value;
    if (hex || binary)
        value = parseWhole<std::uint64_t>(digits.substr(2), hex ? 16 : 2);
    else if (digits.starts_with('0') && digits.find_first_of(".eE") == std::string::npos)
        value = parseWhole<std::uint64_t>(digits, 8);
    else
        value = parseWhole<double>(digits);
    if (!value) return std::nullopt;
    return Literal{*value, text.substr(length)};
}

} // namespace palanca
