#include "syntax/source/WrittenNumber.h"

#include "syntax/tree/LinkedTokens.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <limits>

namespace palanca {
namespace {

constexpr std::int64_t mostNumberSteps = 999'999'999'999'999'999;

std::optional<WrittenNumber> readWrittenNumber(std::string_view spelling) {
    WrittenNumber number;
    std::string text(spelling);
    std::erase(text, '\'');
    const char second = text.size() > 1 && text[0] == '0' ? char(std::tolower(text[1])) : ' ';
    const bool isWhole = text.find_first_of(".eE") == std::string::npos;
    if (second == 'x' || second == 'b' || (isWhole && second >= '0' && second <= '9')) {
        number.base = second == 'x' ? 16 : second == 'b' ? 2 : 8;
        number.prefix = text.substr(0, number.base == 8 ? 1 : 2);
        text.erase(0, number.prefix.size());
    }
    const std::size_t end =
        std::min(text.size(), text.find_first_not_of(number.base == 16 ? "0123456789abcdefABCDEF"
                                                                       : "0123456789."));
    number.suffix = text.substr(end);
    text.resize(end);
    if (number.suffix.starts_with('.')) return std::nullopt;
    if (const std::size_t point = text.find('.'); point != std::string::npos) {
        number.hasPoint = true;
        number.decimals = int(text.erase(point, 1).size() - point);
    }
    number.width = number.base == 10 ? number.decimals + 1 : int(text.size());
    const char* last = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), last, number.steps, number.base);
    if (error != std::errc() || stop != last || number.steps > mostNumberSteps) return std::nullopt;
    return number;
}

/// What a `#define` stands for is code too.
std::optional<WrittenNumber> numberInMacro(const Token& directive, std::size_t offset) {
    const std::string_view text = directive.text.substr(1);
    const std::vector<Token> words = tokenize(text);
    if (words.size() < 3 || words[0] != "define") return std::nullopt;
    const std::size_t start = directive.offset + 1 + words[1].end();
    if (offset < start || words[2].kind == Token::Kind::Directive) return std::nullopt;
    const std::string_view body = text.substr(words[1].end());
    if (body.find('#') != std::string_view::npos) return std::nullopt;
    std::optional<WrittenNumber> number = numberAt(body, offset - start);
    if (number) number->span.offset += start;
    return number;
}

} // namespace

std::string WrittenNumber::spelled(std::int64_t moreSteps) const {
    constexpr std::int64_t mostInAnInt = std::numeric_limits<int>::max();
    const bool isWhole = !hasPoint && suffix.find_first_of("eE") == std::string::npos;
    const std::int64_t most =
        isWhole && std::abs(steps) <= mostInAnInt ? mostInAnInt : mostNumberSteps;
    const bool isUnsigned = suffix.find_first_of("uU") != std::string::npos || base != 10;
    const std::int64_t wanted =
        std::clamp(steps + std::clamp(moreSteps, -mostNumberSteps, mostNumberSteps),
                   isUnsigned && steps >= 0 ? 0 : -most, most);

    std::array<char, 64> buffer{};
    std::string digits(
        buffer.data(),
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::abs(wanted), base).ptr);
    for (char& digit : digits) digit = char(std::toupper(digit));
    digits.insert(0, std::size_t(std::max(0, width - int(digits.size()))), '0');
    if (hasPoint) digits.insert(digits.size() - std::size_t(decimals), 1, '.');
    return std::string(wanted < 0 ? "-" : "").append(prefix).append(digits).append(suffix);
}

std::int64_t WrittenNumber::stride() const {
    std::int64_t stride = 1;
    while (base == 10 && std::abs(steps) / stride >= 1000) stride *= 10;
    return stride;
}

std::optional<WrittenNumber> numberAt(std::string_view source, std::size_t offset) {
    const LinkedTokens code(source);
    for (const Token& token : code.allTokens())
        if (token.kind == Token::Kind::Directive && token.offset <= offset && offset <= token.end())
            return numberInMacro(token, offset);

    const auto isNumber = [&code](Index i) { return code[i].kind == Token::Kind::Number; };
    const auto isSign = [&](Index i) {
        return code[i] == "-" && isNumber(i + 1) && code.touchesNext(i) &&
               (i == 0 || !code.endsValue(i - 1));
    };
    Index i = code.at(offset);
    if (isSign(i))
        i++;
    else if (!isNumber(i) && code[i].offset == offset)
        i--;
    if (!isNumber(i) || offset > code[i].end()) return std::nullopt;

    std::optional<WrittenNumber> number = readWrittenNumber(code[i].text);
    if (!number) return std::nullopt;
    number->span = code.span(isSign(i - 1) ? i - 1 : i, i);
    if (isSign(i - 1)) number->steps = -number->steps;
    return number;
}

std::string withSteps(std::string_view source, const WrittenNumber& number,
                      std::int64_t moreSteps) {
    std::string text(source);
    if (moreSteps == 0) return text;
    const auto [offset, length] = number.span;
    std::string spelling = number.spelled(moreSteps);
    // Or `x-1` would become `x--1`, and `return-1` would become `return1`.
    const char before = offset > 0 ? source[offset - 1] : ' ';
    if (spelling.starts_with('-') ? before == '-'
                                  : std::isalnum(static_cast<unsigned char>(before)))
        spelling.insert(0, 1, ' ');
    // And `0xE+1` would be one number.
    const std::string_view after = source.substr(offset + length);
    if (spelling.ends_with('E') && (after.starts_with('+') || after.starts_with('-')))
        spelling += ' ';
    return text.replace(offset, length, spelling);
}

} // namespace palanca
