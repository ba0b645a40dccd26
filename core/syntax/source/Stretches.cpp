#include "syntax/source/Stretches.h"

#include <algorithm>

namespace palanca {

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

} // namespace palanca
