#include "source/Stretches.h"

#include <algorithm>
#include <array>

namespace palanca {
namespace {

bool isOneOfTheSymbols(const Token& token, std::string_view symbols) {
    return token.kind == Token::Kind::Symbol && symbols.find(token.text) != symbols.npos;
}

bool touch(const Token& left, const Token& right) { return left.end() == right.offset; }

} // namespace

TokenSpan stretchUntil(TokenSpan tokens, std::size_t start, std::string_view stop) {
    const TokenSpan rest = tokens.subspan(start);
    return {rest.begin(), std::find(rest.begin(), rest.end(), stop)};
}

TokenSpan statementFrom(TokenSpan tokens, std::size_t start) {
    std::size_t end = start;
    for (; end < tokens.size() && tokens[end] != ";"; end++)
        if (tokens[end].opensBracket()) end = closingBracket(tokens, end);
    return tokens.subspan(start, end - start);
}

TokenSpan caseLabelFrom(TokenSpan tokens, std::size_t start) {
    std::size_t end = start;
    for (; end + 1 < tokens.size(); end++) {
        if (tokens[end] != ":") continue;
        if (tokens[end + 1] != ":") break;
        end++;
    }
    return tokens.subspan(start, end - start);
}

TokenSpan squareBracketsFrom(TokenSpan tokens, std::size_t open) {
    std::size_t end = open;
    while (end < tokens.size() && tokens[end] == "[") end = closingBracket(tokens, end) + 1;
    return tokens.subspan(open, end - open);
}

TokenSpan angleBracketsFrom(TokenSpan tokens, std::size_t open) {
    std::size_t end = open;
    for (int depth = 0; end < tokens.size() && tokens[end] != ";"; end++) {
        if (tokens[end] == "<") depth++;
        if (tokens[end] == ">" && --depth == 0) break;
    }
    return tokens.subspan(open, end - open);
}

bool declaresNameAt(TokenSpan tokens, std::size_t i) {
    if (i == 0 || i + 1 >= tokens.size() || !tokens[i].isWord() ||
        !isOneOfTheSymbols(tokens[i + 1], "=,;:)([{"))
        return false;
    const Token& type = tokens[i - 1];
    constexpr std::array<std::string_view, 5> notTypes{"return", "else", "do", "case", "throw"};
    if (type.isWord()) return std::ranges::find(notTypes, type.text) == notTypes.end();
    if (i < 2) return false;
    const Token& earlier = tokens[i - 2];
    if (type == ">") return touch(earlier, type) && earlier != "-";
    if (type == "&") return earlier.isWord() || earlier == ">";
    return type == "*" && earlier.isWord() && touch(earlier, type) != touch(type, tokens[i]);
}

bool startsStaticMethod(TokenSpan tokens, std::size_t start) {
    std::size_t open = start;
    while (open < tokens.size() && !isOneOfTheSymbols(tokens[open], "=;({")) open++;
    if (open == tokens.size() || tokens[open] != "(") return false;
    const std::size_t next = closingBracket(tokens, open) + 1;
    return next < tokens.size() && tokens[next] == "{";
}

} // namespace palanca
