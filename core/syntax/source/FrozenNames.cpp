#include "syntax/source/FrozenNames.h"

#include "syntax/source/Stretches.h"

#include <algorithm>
#include <map>

namespace palanca {
namespace {

/// Ordinary code is read a few times over. Text that needs far more is not a game yet.
constexpr std::size_t mostReadingsOfAToken = 40;

class Freezer {
public:
    explicit Freezer(const SyntaxTree& tree)
        : m_tree(tree), m_effortLeft(mostReadingsOfAToken * (tree.allTokens().size() + 1000)) {}

    void learnMacro(const Token& directive) {
        const std::vector<Token>& words = m_macros.emplace_back(tokenize(directive.text.substr(1)));
        if (words.size() <= 2 || words[0] != "define") return;
        m_bodies.emplace(words[1].text, TokenSpan(words).subspan(2));
        if (stretchUntil(words, 0, "static").size() < words.size())
            m_staticWords.insert(words[1].text);
    }

    void learn(const Node& declaration) {
        using enum Node::Kind;
        const std::string_view name = m_tree.nameOf(declaration);
        if (name.empty() || declaration.kind == Enum) return;
        if (m_tree[declaration.first] == "template") m_templates.insert(name);
        if (declaration.kind == Function) m_functions.insert(name);
        if (declaration.kind == Type || declaration.kind == Alias) m_types.insert(name);
        m_bodies.emplace(name, m_tree.tokensOf(declaration));
    }

    void search(const Node& declaration) {
        const TokenSpan tokens = m_tree.tokensOf(declaration);
        const bool isType = declaration.kind == Node::Kind::Type;
        if (declaration.kind != Node::Kind::Function && !isType) return searchGlobal(declaration);

        const std::size_t body = stretchUntil(tokens, 0, "{").size();
        followPending(); // before this function's own names can be mistaken for others
        for (std::size_t i = 0; i < tokens.size() && !m_inDoubt; i++) {
            const Token& token = tokens[i];
            if (i < body && (token == "constexpr" || token == "consteval")) freezeAll(tokens);
            if (i > body && (token == "constexpr" || token == "enum" || token == "static_assert"))
                freezeAll(stretchUntil(tokens, i, ";"));
            if (token == "const" && i + 3 < tokens.size() && tokens[i + 3] == "=")
                m_localConstants.emplace(tokens[i + 2].text,
                                         counted(stretchUntil(tokens, i + 3, ";")));
            if (token == "case") freezeAll(stretchUntil(tokens, i, ":"));
            if (token == "[" && i > 0 && declaredBy(tokens[i - 1]))
                freezeAll(squareBracketsFrom(tokens, i));
            if (token == "<" && i > 0 && m_templates.contains(tokens[i - 1].text))
                freezeValues(angleBracketsFrom(tokens, i));
        }
        followPending();
        m_localConstants.clear();
        searchStatics(tokens, body);
        if (isType && body < tokens.size() && closingBracket(tokens, body) + 2 < tokens.size())
            freezeAll(tokens); // as in `struct Ball { … } ball;`
    }

    std::optional<std::set<std::string_view>> finish() {
        freeze("operator"); // it is called without being named
        followPending();
        return m_inDoubt ? std::nullopt : std::optional(m_frozen);
    }

private:
    using Bodies = std::multimap<std::string_view, TokenSpan>;

    bool declaredBy(const Token& name) const { return m_tree.declaredAt(m_tree.indexOf(name)); }

    /// True at the `static` of `static int twice(int n) {`.
    bool startsFunction(const Token& word) const {
        const Node* function = m_tree.around(m_tree.indexOf(word), Node::Kind::Function);
        return function && m_tree.indexOf(word) < function->name;
    }

    void followPending() {
        while (!m_pending.empty() && !m_inDoubt) {
            const TokenSpan body = m_pending.back();
            m_pending.pop_back();
            freezeAll(body, true);
        }
    }

    /// A static that starts from a variable can hold any constant, by a path that only running
    /// the game would show.
    void searchStatics(TokenSpan tokens, std::size_t body) {
        std::set<std::string_view> variables;
        std::vector<TokenSpan> statics;
        for (std::size_t i = 0; i < tokens.size() && !m_inDoubt; i++) {
            if (i > body && m_staticWords.contains(tokens[i].text) && !startsFunction(tokens[i]))
                i += statics.emplace_back(statementFrom(tokens, i)).size();
            else if (declaredBy(tokens[i]))
                variables.insert(tokens[i].text);
        }
        for (const TokenSpan statement : statics) {
            freezeAll(statement);
            for (std::size_t i = 1; i < statement.size(); i++)
                if (variables.contains(statement[i].text) && statement[i - 1] != "." &&
                    !declaredBy(statement[i]))
                    m_inDoubt = true;
        }
    }

    void searchGlobal(const Node& declaration) {
        using enum Node::Kind;
        const TokenSpan tokens = m_tree.tokensOf(declaration);
        if (declaration.kind != Variable && declaration.kind != Prototype)
            return freezeValues(tokens);
        if (declaration.kind == Prototype) {
            // `Vec start(SPEED, 0);` looks just like one.
            const std::size_t open = stretchUntil(tokens, 0, "(").size();
            if (m_functions.contains(m_tree.nameOf(declaration))) return;
            freezeAll(tokens.first(open - std::min<std::size_t>(open, 1)));
            return freezeAll(tokens.subspan(open));
        }
        // Leaves out each name being declared: one at depth 0 that comes before its `=`.
        const bool callsSomething = hasCall(tokens);
        bool inValue = false;
        for (std::size_t i = 0; i < tokens.size(); i++) {
            if (tokens[i] == "=" || tokens[i] == ",") inValue = tokens[i] == "=";
            const std::size_t last = tokens[i].opensBracket() ? closingBracket(tokens, i) : i;
            const bool declared =
                !inValue && i + 1 < tokens.size() && last == i &&
                std::string_view("=[{;").find(tokens[i + 1].text) != std::string_view::npos;
            for (; !declared && i <= last; i++) freezeAt(tokens, i, callsSomething);
            i = last;
        }
    }

    static bool hasCall(TokenSpan tokens) {
        return stretchUntil(tokens, 0, "(").size() < tokens.size();
    }

    TokenSpan counted(TokenSpan tokens) {
        m_inDoubt = m_inDoubt || tokens.size() > m_effortLeft;
        m_effortLeft -= std::min(m_effortLeft, tokens.size());
        return tokens;
    }

    void freezeValues(TokenSpan tokens) {
        counted(tokens);
        for (std::size_t i = 0; i < tokens.size(); i++)
            if (!m_types.contains(tokens[i].text)) freezeAt(tokens, i, false);
    }

    void freezeAll(TokenSpan tokens, bool mayCallAnything = false) {
        if (m_inDoubt) return;
        mayCallAnything = hasCall(counted(tokens)) || mayCallAnything;
        for (std::size_t i = 0; i < tokens.size(); i++) freezeAt(tokens, i, mayCallAnything);
    }

    /// A table that only lists functions does not run them, nor does `Game&` make a Game.
    void freezeAt(TokenSpan tokens, std::size_t i, bool mayCallAnything) {
        if (!tokens[i].isWord()) return;
        const std::string_view name = tokens[i].text;
        const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].text : "";
        if (m_types.contains(name)
                ? next == "&" || next == "&&" || next == "*"
                : m_functions.contains(name) && next != "(" && next != "<" && !mayCallAnything)
            return;
        freeze(name);
    }

    void freeze(std::string_view name) {
        m_frozen.insert(name);
        for (Bodies* bodies : {&m_bodies, &m_localConstants}) {
            const auto [first, last] = bodies->equal_range(name);
            for (auto body = first; body != last; ++body) m_pending.push_back(body->second);
            bodies->erase(first, last);
        }
    }

    const SyntaxTree& m_tree;
    std::size_t m_effortLeft;
    bool m_inDoubt = false;
    std::vector<std::vector<Token>> m_macros;
    std::set<std::string_view> m_staticWords{"static", "thread_local"};
    Bodies m_bodies;         ///< what each name that is not frozen yet would freeze in turn
    Bodies m_localConstants; ///< the same, inside the function being searched
    std::set<std::string_view> m_templates{"List", "array", "bitset", "span"};
    std::set<std::string_view> m_functions;
    std::set<std::string_view> m_types;
    std::set<std::string_view> m_frozen;
    std::vector<TokenSpan> m_pending;
};

} // namespace

std::optional<std::set<std::string_view>> frozenNames(const SyntaxTree& tree) {
    Freezer freezer(tree);
    for (const Token& token : tree.allTokens())
        if (token.kind == Token::Kind::Directive) freezer.learnMacro(token);
    for (const Node* declaration : tree.declarations()) freezer.learn(*declaration);
    for (const Node* declaration : tree.declarations()) freezer.search(*declaration);
    return freezer.finish();
}

} // namespace palanca
