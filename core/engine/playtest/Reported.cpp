#include "engine/playtest/Reported.h"

#include "syntax/tree/Tokens.h"

#include <algorithm>

namespace palanca {
namespace {

/// On any variable that is declared as an Inspector.
bool callsInspector(TokenSpan tokens, std::string_view method) {
    std::vector<std::string_view> inspectors;
    for (std::size_t i = 0; i + 3 < tokens.size(); i++) {
        if (tokens[i] == "Inspector" && tokens[i + 1] == "&")
            inspectors.push_back(tokens[i + 2].text);
        if (tokens[i + 1] == "." && tokens[i + 2] == method && tokens[i + 3] == "(" &&
            std::ranges::count(inspectors, tokens[i].text) > 0)
            return true;
    }
    return false;
}

} // namespace

/// A scene's name may stand anywhere, as in a table of names.
Reported Reported::by(std::string_view source) {
    const std::vector<Token> tokens = codeTokens(tokenize(source));
    const bool hasScenes = callsInspector(tokens, "scene");
    const auto names = [&](std::string_view quoted) {
        return hasScenes && std::ranges::count(tokens, quoted, &Token::text) > 0;
    };
    return {callsInspector(tokens, "score"), names("\"won\""), names("\"lost\"")};
}

} // namespace palanca
