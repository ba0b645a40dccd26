// Characters that come with pasted text, and quotes and comments that never end.
#include "compile/mistakes/Mistakes.h"

#include <algorithm>
#include <array>

namespace palanca::mistakes {
namespace {

const Rule curlyQuotes{
    "curly-quotes",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem", "These quotes are curly, as in a document. C++ only understands straight ones."),
    {"markMoment(say(⟦“⇒…⟧It’s a hit”, “¡Gol!”));", R"(markMoment("It’s “a” hit");)"},
    QT_TRANSLATE_NOOP("Problem", "Use straight quotes")};

const Rule invisibleSpace{
    "invisible-space",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "There is an invisible character here that is not an ordinary space. It "
                      "often comes with text pasted from a document or a web page."),
    {"game.score⟦\u00A0⇒…⟧=\u00A01;"},
    QT_TRANSLATE_NOOP("Problem", "Use ordinary spaces")};

const Rule strayCharacter{
    "stray-character",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "C++ does not understand the character `%1` outside quotes or a comment."),
    {"game.speed = ⟦–⇒-⟧3;", "game.speed = 3⟦`→⟧;"}};

const Rule unclosedText{
    "unclosed-text",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem",
        "This text is never closed. It needs another `%1` at its end, on the same line."),
    {R"(markMoment(⟦"Hit);→"Hit");⟧)"}};

const Rule unclosedComment{
    "unclosed-comment",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "This comment is never closed. What starts with `/*` must end with `*/`."),
    {"⟦/*→//⟧ soon"}};

struct Lookalike {
    std::string_view typed;
    std::string_view meant;
    const Rule* rule = &strayCharacter;

    bool hasTwin() const { return rule != &strayCharacter || !meant.empty(); }
};

constexpr auto curly = &curlyQuotes;
constexpr auto invisible = &invisibleSpace;
constexpr auto lookalikes = std::to_array<Lookalike>({
    {"“", "\"", curly},
    {"”", "\"", curly},
    {"„", "\"", curly},
    {"«", "\"", curly},
    {"»", "\"", curly},
    {"‘", "'", curly},
    {"’", "'", curly},
    {"\u00A0", " ", invisible},
    {"\u202F", " ", invisible},
    {"\u2002", " ", invisible},
    {"\u2003", " ", invisible},
    {"\u2009", " ", invisible},
    {"\u3000", " ", invisible},
    {"\u200B", "", invisible},
    {"\uFEFF", "", invisible},
    {"−", "-"},
    {"–", "-"},
    {"—", "-"},
    {"×", "*"},
    {"÷", "/"},
    {"≤", "<="},
    {"≥", ">="},
    {"≠", "!="},
    {"\u037E", ";"},
    {"´"},
    {"`"},
    {"¿"},
    {"¡"},
    {"°"},
    {"²"},
    {"…"},
    {"@"},
});

struct Sighting {
    std::size_t offset = 0;
    const Lookalike* character = nullptr;

    std::size_t end() const { return offset + character->typed.size(); }
};

const Lookalike* lookalikeAt(std::string_view source, std::size_t offset) {
    const auto found = std::ranges::find_if(lookalikes, [&](const Lookalike& character) {
        return source.substr(offset).starts_with(character.typed);
    });
    return found == lookalikes.end() ? nullptr : &*found;
}

bool isUnclosedText(const Token& token) {
    return token.kind == Token::Kind::Quoted && among({.text = token.text.substr(0, 1)}, "\" '") &&
           (token.text.size() == 1 || token.text.back() != token.text.front());
}

/// Those outside comments and quotes. A text may open or close with a curly quote.
void addSightings(std::string_view source, TextSpan line, std::vector<Sighting>& sightings) {
    std::string_view quote;
    bool openedCurly = false;
    const std::string_view text = source.substr(0, line.offset + line.length);
    for (std::size_t i = line.offset; i < text.size(); i++) {
        const Lookalike* character = lookalikeAt(text, i);
        const std::string_view meant = character ? character->meant : text.substr(i, 1);
        if (quote.empty()) {
            if (text.substr(i, 2) == "//" || text.substr(i, 2) == "/*") return;
            if (character) sightings.push_back({i, character});
            if (meant == "\"" || meant == "'") quote = meant;
            openedCurly = character != nullptr;
        } else if (meant == "\\") {
            i++;
        } else if (meant == quote) {
            const auto straightLeft = std::ranges::count(text.substr(i), quote[0]);
            if (character && !openedCurly && straightLeft % 2 == 1) continue; // part of the text
            if (character) sightings.push_back({i, character});
            quote = {};
        }
    }
}

std::vector<Sighting> findSightings(std::string_view source, const std::vector<Token>& tokens) {
    std::vector<Sighting> sightings;
    std::size_t searched = 0;
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::Comment) searched = std::min(searched, token.offset);
        if (token.kind == Token::Kind::Comment || token.offset < searched) continue;
        if (token.text.starts_with("R\"")) continue;
        searched = std::min(source.find('\n', token.offset), source.size());
        addSightings(source, {token.offset, searched - token.offset}, sightings);
    }
    return sightings;
}

/// One paste is one mistake, so its fix mends every such character in the file.
Problem pastedProblem(const Code& code, const std::vector<Sighting>& sightings) {
    const auto& [start, first] = sightings.front();
    Problem problem =
        code.problem(*first->rule, TextSpan{start, first->typed.size()}, {textOf(first->typed)});
    std::string mended;
    std::size_t copied = start;
    for (const Sighting& sighting : sightings) {
        if (!sighting.character->hasTwin()) return problem;
        mended.append(code.source().substr(copied, sighting.offset - copied));
        mended.append(sighting.character->meant);
        copied = sighting.end();
    }
    problem.fix = {{start, copied - start}, mended};
    return problem;
}

} // namespace

Finding findBadCharacter(const Code& code) {
    const std::vector<Token> tokens = tokenize(code.source());
    const std::vector<Sighting> sightings = findSightings(code.source(), tokens);
    if (!sightings.empty()) return pastedProblem(code, sightings);
    for (const Token& token : tokens) {
        if (token == "\\" && code.source().substr(token.end(), 1).find_first_of("\r\n") != 0)
            return code.problem(strayCharacter, TextSpan{token.offset, 1}, {"\\"});
        if (isUnclosedText(token))
            return code.problem(unclosedText, TextSpan{token.offset, token.text.size()},
                                {textOf(token.text.substr(0, 1))});
        if (token.text.starts_with("/*") && !token.text.substr(2).ends_with("*/"))
            return code.problem(unclosedComment, TextSpan{token.offset, 2});
    }
    return std::nullopt;
}

} // namespace palanca::mistakes
