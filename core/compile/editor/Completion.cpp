#include "compile/editor/Completion.h"

#include "syntax/tree/SyntaxTree.h"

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
    if (type == "PlayerKeys") return "keys";
    if (type == "Align" || type == "Wave") return std::string(type);
    return QByteArray(type.data(), qsizetype(type.size())).toLower().toStdString();
}

std::vector<ApiName> membersOfType(const SyntaxTree& tree, std::string_view type,
                                   const ApiReference& api) {
    std::vector<ApiName> members;
    for (const Symbol* member : tree.membersOf(type))
        if (tree[member->name] != type)
            members.push_back({.name = std::string(tree[member->name].text)});
    if (members.empty() && !type.empty())
        std::ranges::copy_if(
            api, std::back_inserter(members),
            [owner = pageNameOf(type)](const ApiName& n) { return n.owner == owner; });
    return members;
}

/// Of what ends at that token; empty if that cannot be told.
std::string_view typeOfOwner(const SyntaxTree& tree, Index owner) {
    const auto ofInput = [&tree](Index end) {
        const Index name = tree[end] == ")" ? tree.partner(end) - 1 : end;
        return tree[name - 2] == "input" && tree[name - 1] == "." ? tree[name].text : "";
    };
    const std::string_view member = ofInput(owner);
    if (member == "mouse" || member == "arrows") return "Vec";
    if (member == "typed") return "Text";
    if (member == "player") return "PlayerKeys";
    if (!member.empty()) return "Button";
    if (tree[owner - 1] == "." && ofInput(owner - 2) == "player") return "Button";
    return tree.typeEndingAt(owner);
}

/// What can stand at a place among the tokens.
struct Candidates {
    std::vector<ApiName> names;
    bool areAllMembers = false; ///< of one known type
};

/// For a word that starts at `offset`, or would.
Candidates candidatesAt(const SyntaxTree& tree, std::size_t offset, const ApiReference& api) {
    const Index before = offset == 0 ? none : tree.at(offset - 1);
    const bool afterDot = tree[before] == ".";
    std::vector<ApiName> names;
    if (tree[before] == "::") names = membersOfType(tree, tree[before - 1].text, api);
    if (among(tree[before], ". ->"))
        names = membersOfType(tree, typeOfOwner(tree, before - 1), api);
    if (!names.empty()) return {names, true};

    if (tree[before] != "::")
        std::ranges::copy_if(api, std::back_inserter(names),
                             [afterDot](const ApiName& n) { return n.owner.empty() != afterDot; });
    std::set<std::string_view> words;
    for (const Token& token : tree.tokens())
        if (token.isWord() && token.offset != offset) words.insert(token.text);
    for (const std::string_view word : words) names.push_back({.name = std::string(word)});
    return {names, false};
}

bool hasItsUsualMeaning(const LinkedTokens& code, Index at) {
    const Token& token = code[at];
    if (token == "&") return code.declaresName(at + 1);
    if (token == "=") return code[at - 2] != "using";
    if (token == "const") return code.isInBlock(at) && code[code.find(at, "= ; & ( {")] == "=";
    if (token == "]")
        return code[code.partner(at)] == "[" && hasItsUsualMeaning(code, code.partner(at));
    if (token == "[") return code.endsValue(at - 1) && !code.declaresName(at - 1);
    if (!among(token, "< > * &&")) return true;
    return code.endsValue(at - 1) && !code.isType(at - 1) && !code.declaresName(at + 1) &&
           !among(code[at + 1], "; , ) { > & ::");
}

} // namespace

Completion completeAt(std::string_view source, std::size_t caret, const ApiReference& api) {
    const SyntaxTree tree(source);
    const std::vector<Token>& tokens = tree.allTokens();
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

    Candidates candidates = candidatesAt(tree, completion.start, api);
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
    // Capitals are meant: `Enemy` is a new name, which Enter must not turn into ENEMY_SPEED.
    const bool isNew =
        !candidates.areAllMembers && !completion.names.empty() &&
        !completion.names.front().name.starts_with(typed) &&
        std::ranges::any_of(typed, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
    completion.isWelcome = !isInsideWord && !isNew && !seen.contains(std::string(typed)) &&
                           (candidates.areAllMembers || typed.size() >= lettersBeforeSuggesting);
    return completion;
}

std::vector<ApiName> helpAt(std::string_view source, std::size_t offset, const ApiReference& api) {
    const SyntaxTree tree(source);
    const std::vector<Token>& tokens = tree.allTokens();
    const auto word = std::ranges::upper_bound(tokens, offset, {}, &Token::end);
    if (word == tokens.end() || word->offset > offset || !word->isWord()) return {};
    std::vector<ApiName> names = candidatesAt(tree, word->offset, api).names;
    std::erase_if(names,
                  [word](const ApiName& n) { return n.name != word->text || n.help.isEmpty(); });
    return names;
}

std::string languageAt(std::string_view source, std::size_t offset) {
    const LinkedTokens code(source);
    const Index at = code.at(offset);
    const Token& token = code[at];
    const bool isLanguage =
        token.kind == Token::Kind::Symbol || (token.isWord() && !code.isName(at));
    if (!isLanguage || offset < token.offset || offset >= token.end()) return {};
    if (token == "class" && code[at - 1] == "enum") return "enum";
    return hasItsUsualMeaning(code, at) ? std::string(token.text) : std::string();
}

} // namespace palanca
