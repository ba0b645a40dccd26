#include "syntax/source/Colors.h"

#include "runtime/numbers/Numbers.h"
#include "syntax/source/Braced.h"

#include <array>
#include <cmath>

namespace palanca {
namespace {

constexpr std::array colorChannels{&Rgba::red, &Rgba::green, &Rgba::blue, &Rgba::alpha};

std::optional<ColorConstant> readColor(const BracedConstant& constant) {
    if (constant.parts.size() != 3 && constant.parts.size() != 4) return std::nullopt;
    ColorConstant color{.name = constant.name, .line = constant.line};
    for (const TokenSpan part : constant.parts) {
        if (part.size() != 1 || part[0].kind != Token::Kind::Number) return std::nullopt;
        const std::optional<Literal> number = parseLiteral(part[0].text);
        if (!number || number->value > 255 || number->value != std::trunc(number->value))
            return std::nullopt;
        color.value.*colorChannels[color.literals.size()] = std::uint8_t(number->value);
        color.literals.push_back({part[0].offset, part[0].text.size()});
    }
    return color;
}

} // namespace

std::vector<ColorConstant> findColors(std::string_view source) {
    const SyntaxTree tree(source);
    std::vector<ColorConstant> colors;
    for (const BracedConstant& constant : findBracedConstants(tree, "Color"))
        if (auto color = readColor(constant)) colors.push_back(std::move(*color));
    return colors;
}

std::string withColor(std::string_view source, const ColorConstant& constant, Rgba color) {
    std::string text(source);
    // From the end, so that a rewrite does not move the literals still to come.
    for (std::size_t i = constant.literals.size(); i-- > 0;) {
        const auto channel = colorChannels[i];
        if (color.*channel != constant.value.*channel)
            text.replace(constant.literals[i].offset, constant.literals[i].length,
                         std::to_string(color.*channel));
    }
    return text;
}

} // namespace palanca
