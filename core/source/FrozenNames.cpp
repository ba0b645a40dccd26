#include "source/FrozenNames.h"

#include <algorithm>
#include <map>

namespace palanca {
namespace {

/// The tokens from `start` up to the first `stop`.
TokenSpan stretchUntil(TokenSpan tokens, std::size_t start, std::string_view stop) {
    const TokenSpan rest = tokens.subspan(start);
    return {rest.begin(), std::find(rest.begin(), rest.end(), stop)};
}

/// True at the `[` of `int cells[N]` or `List<int> rows[N]`, but not of `return cells[N]`.
bool opensArraySize(TokenSpan tokens, std::size_t i) {
    if (tokens[i] != "[" || i < 2 || !tokens[i - 1].isWord()) return false;
    const Token& type = tokens[i - 2];
    if (type == ">") return i >= 3 && tokens[i - 3].end() == type.offset && tokens[i - 3] != "-";
    return type.isWord() && type != "return" && type != "else" && type != "do";
}

TokenSpan arraySizes(TokenSpan tokens, std::size_t open) {
    std::size_t end = open;
    while (end < tokens.size() && tokens[end] == "[") end = closingBracket(tokens, end) + 1;
    return tokens.subspan(open, end - open);
}

/// The arguments of `List<Item, N>`: the types in them are not made by being named.
TokenSpan templateArguments(TokenSpan tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < tokens.size() && tokens[i] != ";"; i++) {
        if (tokens[i] == "<") depth++;
        if (tokens[i] == ">" && --depth == 0) return tokens.subspan(open, i - open);
    }
    return {};
}

class Freezer {
public:
    void learnMacro(const Token& directive) {
        const std::vector<Token>& words = m_macros.emplace_back(tokenize(directive.text.substr(1)));
        if (words.size() > 2 && words[0] == "define")
            m_bodies.emplace(words[1].text, TokenSpan(words).subspan(2));
    }

    void learn(const Declaration& declaration) {
        if (declaration.tokens.front() == "template") m_templates.insert(declaration.name);
        if (declaration.kind == Declaration::Kind::Function) m_functions.insert(declaration.name);
        if (declaration.kind == Declaration::Kind::Type) m_types.insert(declaration.name);
        if (!declaration.name.empty()) m_bodies.emplace(declaration.name, declaration.tokens);
        for (std::size_t i = 0; i + 3 < declaration.tokens.size(); i++) {
            const TokenSpan local = declaration.tokens.subspan(i);
            if (i > 0 && local[0] == "const" && local[1] == "int" && local[3] == "=")
                m_bodies.emplace(local[2].text, stretchUntil(local, 3, ";"));
        }
    }

    void search(const Declaration& declaration) {
        const TokenSpan tokens = declaration.tokens;
        using Kind = Declaration::Kind;
        if (declaration.kind != Kind::Function && declaration.kind != Kind::Type)
            return searchGlobal(declaration);

        const std::size_t body = stretchUntil(tokens, 0, "{").size();
        for (std::size_t i = 0; i < tokens.size(); i++) {
            const Token& token = tokens[i];
            if (i < body && (token == "constexpr" || token == "consteval")) freezeAll(tokens);
            if (i > body && (token == "static" || token == "constexpr" || token == "enum" ||
                             token == "thread_local" || token == "static_assert"))
                freezeAll(stretchUntil(tokens, i, ";"));
            if (token == "case") freezeAll(stretchUntil(tokens, i, ":"));
            if (opensArraySize(tokens, i)) freezeAll(arraySizes(tokens, i));
            if (token == "<" && i > 0 && m_templates.contains(tokens[i - 1].text))
                freezeValues(templateArguments(tokens, i));
        }
        const bool alsoMakesOne = declaration.kind == Kind::Type && body < tokens.size() &&
                                  closingBracket(tokens, body) + 2 < tokens.size();
        if (alsoMakesOne) freezeAll(tokens);
    }

    std::set<std::string_view> finish() {
        while (!m_pending.empty()) {
            const std::string_view name = m_pending.back();
            m_pending.pop_back();
            const auto [first, last] = m_bodies.equal_range(name);
            for (auto body = first; body != last; ++body) freezeAll(body->second, true);
            if (m_types.contains(name)) freeze("operator");
        }
        return m_frozen;
    }

private:
    void searchGlobal(const Declaration& declaration) {
        const TokenSpan tokens = declaration.tokens;
        if (declaration.kind == Declaration::Kind::Other) return freezeValues(tokens);
        if (declaration.kind == Declaration::Kind::Prototype) {
            // `Vec start(SPEED, 0);` looks just like one.
            const std::size_t open = stretchUntil(tokens, 0, "(").size();
            if (m_functions.contains(declaration.name)) return;
            freezeAll(tokens.first(open - std::min<std::size_t>(open, 1)));
            return freezeAll(tokens.subspan(open));
        }
        // Leaves out each name being declared: one at depth 0 that comes before its `=`.
        bool inValue = false;
        for (std::size_t i = 0; i < tokens.size(); i++) {
            if (tokens[i] == "=" || tokens[i] == ",") inValue = tokens[i] == "=";
            std::size_t last = i;
            if (tokens[i] == "(" || tokens[i] == "[" || tokens[i] == "{")
                last = closingBracket(tokens, i);
            const bool declared =
                !inValue && i + 1 < tokens.size() && last == i &&
                std::string_view("=[{;").find(tokens[i + 1].text) != std::string_view::npos;
            for (; !declared && i <= last; i++) freezeAt(tokens, i, false);
            i = last;
        }
    }

    void freezeValues(TokenSpan tokens) {
        for (std::size_t i = 0; i < tokens.size(); i++)
            if (!m_types.contains(tokens[i].text)) freezeAt(tokens, i, false);
    }

    void freezeAll(TokenSpan tokens, bool mayCallAnything = false) {
        for (std::size_t i = 0; i < tokens.size(); i++) freezeAt(tokens, i, mayCallAnything);
    }

    /// A table that only lists functions does not run them, nor does `Game&` make a Game.
    void freezeAt(TokenSpan tokens, std::size_t i, bool mayCallAnything) {
        if (!tokens[i].isWord()) return;
        const std::string_view name = tokens[i].text;
        const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].text : "";
        if (m_types.contains(name)
                ? next == "&" || next == "*"
                : m_functions.contains(name) && next != "(" && next != "<" && !mayCallAnything)
            return;
        freeze(name);
    }

    void freeze(std::string_view name) {
        if (m_frozen.insert(name).second) m_pending.push_back(name);
    }

    std::vector<std::vector<Token>> m_macros;
    std::multimap<std::string_view, TokenSpan> m_bodies;
    std::set<std::string_view> m_templates{"List", "array", "bitset", "span"};
    std::set<std::string_view> m_functions;
    std::set<std::string_view> m_types;
    std::set<std::string_view> m_frozen;
    std::vector<std::string_view> m_pending;
};

} // namespace

std::set<std::string_view> frozenNames(const std::vector<Token>& tokens,
                                       const std::vector<Declaration>& declarations) {
    Freezer freezer;
    for (const Token& token : tokens)
        if (token.kind == Token::Kind::Directive) freezer.learnMacro(token);
    for (const Declaration& declaration : declarations) freezer.learn(declaration);
    for (const Declaration& declaration : declarations) freezer.search(declaration);
    return freezer.finish();
}

} // namespace palanca
