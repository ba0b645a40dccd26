#include "editor/Completion.h"

#include "source/Declarations.h"

#include <QByteArray>

#include <algorithm>
#include <set>

namespace palanca {
namespace {

constexpr std::size_t lettersBeforeSuggesting = 3;
constexpr std::size_t mostSuggestions = 100;

/// The API's page calls an object by its type in lower case.
std::string pageNameOf(std::string_view type) {
    if (type == "Inspector") return "show";
    if (type == "Align" || type == "Wave") return std::string(type);
    return QByteArray(type.data(), qsizetype(type.size())).toLower().toStdString();
}

/// From just inside the braces of the file's struct or enum of that name; empty if there is none.
TokenSpan bodyOfType(TokenSpan tokens, std::string_view type) {
    for (std::size_t i = 1; i + 1 < tokens.size(); i++)
        if (tokens[i] == type && tokens[i + 1] == "{" &&
            (tokens[i - 1] == "struct" || tokens[i - 1] == "class" || tokens[i - 1] == "enum"))
            return tokens.subspan(i + 2);
    return {};
}

std::vector<ApiName> membersIn(TokenSpan body) {
    std::vector<ApiName> members;
    int depth = 0;
    bool namesNothing = false; // in a starting value, or between < and >
    for (std::size_t i = 0; i + 1 < body.size() && depth >= 0; i++) {
        const Token& token = body[i];
        if (token.opensBracket()) depth++;
        if (token.closesBracket()) depth--;
        if (depth != 0) continue;
        if (token == "=" || token == "<") namesNothing = true;
        if (token == ";" || token == "," || token == ">") namesNothing = false;
        const bool endsName =
            std::string_view("=;,{}([").find(body[i + 1].text) != std::string::npos;
        if (token.isWord() && token != "const" && !namesNothing && endsName)
            members.push_back({.name = std::string(token.text)});
    }
    return members;
}

/// The type in `Vec& name` or `List<Vec> name`, given what comes before the name.
std::string_view typeEnding(TokenSpan before) {
    auto token = before.rbegin();
    while (token != before.rend() && (*token == "&" || *token == "*")) ++token;
    if (token != before.rend() && *token == ">") {
        token =
            std::find_if(token, before.rend(), [](const Token& t) { return t == "<" || t == ";"; });
        if (token != before.rend()) ++token;
    }
    return token != before.rend() && token->isWord() ? token->text : std::string_view();
}

std::vector<ApiName> membersOfType(TokenSpan tokens, std::string_view type,
                                   const ApiReference& api) {
    std::vector<ApiName> members = membersIn(bodyOfType(tokens, type));
    if (members.empty() && !type.empty())
        std::ranges::copy_if(
            api, std::back_inserter(members),
            [owner = pageNameOf(type)](const ApiName& n) { return n.owner == owner; });
    return members;
}

/// Of the word at that place, by its nearest declaration above; empty if that cannot be told.
std::vector<ApiName> membersOfOwner(TokenSpan tokens, std::size_t owner, const ApiReference& api) {
    if (owner >= 2 && tokens[owner - 2] == "input" && tokens[owner - 1] == ".")
        return membersOfType(tokens, tokens[owner] == "mouse" ? "Vec" : "Button", api);
    if (!tokens[owner].isWord()) return {};
    for (std::size_t i = owner; i-- > 0;)
        if (tokens[i] == tokens[owner].text)
            if (auto members = membersOfType(tokens, typeEnding(tokens.first(i)), api);
                !members.empty())
                return members;
    return {};
}

/// What can stand at a place among the tokens.
struct Candidates {
    std::vector<ApiName> names;
    bool areAllMembers = false; ///< of one known type
};

Candidates candidatesAt(TokenSpan tokens, std::size_t place, const ApiReference& api) {
    const auto follows = [&](std::string_view first, std::string_view second) {
        return place >= 3 && tokens[place - 2] == first && tokens[place - 1] == second;
    };
    const bool afterDot = place >= 2 && tokens[place - 1] == ".";
    std::vector<ApiName> names;
    if (follows(":", ":")) names = membersOfType(tokens, tokens[place - 3].text, api);
    if (follows("-", ">")) names = membersOfOwner(tokens, place - 3, api);
    if (afterDot) names = membersOfOwner(tokens, place - 2, api);
    if (!names.empty()) return {names, true};

    if (!follows(":", ":"))
        std::ranges::copy_if(api, std::back_inserter(names),
                             [afterDot](const ApiName& n) { return n.owner.empty() != afterDot; });
    std::set<std::string_view> words;
    for (std::size_t i = 0; i < tokens.size(); i++)
        if (tokens[i].isWord() && i != place) words.insert(tokens[i].text);
    for (const std::string_view word : words) names.push_back({.name = std::string(word)});
    return {names, false};
}

} // namespace

Completion completeAt(std::string_view source, std::size_t caret, const ApiReference& api) {
    const std::vector<Token> tokens = tokenize(source);
    auto place =
        std::size_t(std::ranges::lower_bound(tokens, caret, {}, &Token::offset) - tokens.begin());
    Completion completion{.start = caret};
    bool isInsideWord = false;
    if (place > 0 && tokens[place - 1].end() >= caret &&
        tokens[place - 1].kind != Token::Kind::Symbol) {
        if (!tokens[--place].isWord()) return completion;
        completion.start = tokens[place].offset;
        isInsideWord = tokens[place].end() > caret;
    }
    const std::string_view typed = source.substr(completion.start, caret - completion.start);

    Candidates candidates = candidatesAt(tokens, place, api);
    std::set<std::string> seen;
    for (ApiName& candidate : candidates.names)
        if (candidate.name.size() >= typed.size() &&
            qstrnicmp(candidate.name.c_str(), typed.data(), typed.size()) == 0 &&
            seen.insert(candidate.name).second)
            completion.names.push_back(std::move(candidate));
    std::ranges::stable_sort(completion.names, {}, [typed](const ApiName& candidate) {
        return std::pair(candidate.name != typed, !candidate.name.starts_with(typed));
    });
    completion.names.resize(std::min(completion.names.size(), mostSuggestions));
    completion.isWelcome = !isInsideWord && !seen.contains(std::string(typed)) &&
                           (candidates.areAllMembers || typed.size() >= lettersBeforeSuggesting);
    return completion;
}

std::vector<ApiName> helpAt(std::string_view source, std::size_t offset, const ApiReference& api) {
    const std::vector<Token> tokens = tokenize(source);
    const auto word = std::ranges::upper_bound(tokens, offset, {}, &Token::end);
    if (word == tokens.end() || word->offset > offset || !word->isWord()) return {};
    std::vector<ApiName> names =
        candidatesAt(tokens, std::size_t(word - tokens.begin()), api).names;
    std::erase_if(names,
                  [word](const ApiName& n) { return n.name != word->text || n.help.isEmpty(); });
    return names;
}

} // namespace palanca
