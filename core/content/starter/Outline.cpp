#include "content/starter/Outline.h"

#include "syntax/source/Sections.h"

namespace palanca {
namespace {

using Place = Recipe::Place;

bool hasWord(TokenSpan tokens, std::string_view spelling) {
    return std::ranges::count(tokens, spelling, &Token::text) > 0;
}

/// What holds a function's statements, or a struct's members.
const Node& bodyOf(const Node& declaration) {
    return declaration.kind == Node::Kind::Function ? declaration.children.front() : declaration;
}

std::string indentedOnce(const std::string& code) {
    std::string indented;
    for (const char letter : code) {
        if (letter != '\n' && (indented.empty() || indented.back() == '\n')) indented += "    ";
        indented += letter;
    }
    return indented;
}

} // namespace

Outline::Outline(std::string source) : m_source(std::move(source)), m_tree(m_source) {}

std::set<std::string> Outline::names() const {
    std::set<std::string> names;
    for (const Symbol& symbol : m_tree.symbols()) {
        const std::string name(m_tree[symbol.name].text);
        if (symbol.scope == none) names.insert(name);
        if (symbol.owner == "Game") names.insert("game." + name);
    }
    return names;
}

std::string Outline::firstFunction() const {
    const auto first = std::ranges::find(m_tree.declarations(), Node::Kind::Function, &Node::kind);
    return first == m_tree.declarations().end() ? "" : std::string(m_tree.nameOf(**first));
}

int Outline::lineOfFunction(std::string_view name) const {
    const Node* function = find(Node::Kind::Function, name);
    return function ? m_tree[function->first].line : 0;
}

bool Outline::isBalanced() const {
    const auto count = [this](std::string_view bracket) {
        return std::ranges::count(m_tree.tokens(), bracket, &Token::text);
    };
    return count("{") == count("}") && count("(") == count(")");
}

std::string_view Outline::headOf(Place place) {
    if (place <= Place::Game) return "struct Game";
    if (place <= Place::Update) return "void update(Game& game, const Input& input)";
    if (place <= Place::Screen) return "void draw(const Game& game, Canvas& canvas)";
    return "void inspect(const Game& game, Inspector& show)";
}

const Node* Outline::find(Node::Kind kind, std::string_view name) const {
    for (const Node* declaration : m_tree.declarations())
        if (declaration->kind == kind && m_tree.nameOf(*declaration) == name &&
            declaration->body != none)
            return declaration;
    return nullptr;
}

/// The parameters must have the template's names, because the recipe's lines use them.
const Node* Outline::ownerOf(Place place) const {
    const std::vector<Token> head = tokenize(headOf(place));
    const Node* owner =
        find(place <= Place::Game ? Node::Kind::Type : Node::Kind::Function, head[1].text);
    if (!owner) return nullptr;
    const TokenSpan written =
        m_tree.tokensOf(*owner).first(std::size_t(owner->body - owner->first));
    const auto isWritten = [written](const Token& token) { return hasWord(written, token.text); };
    return std::ranges::all_of(head, isWritten) ? owner : nullptr;
}

std::optional<std::string> Outline::with(Place place, const std::string& code) const {
    const Node* owner = ownerOf(place);
    if (!owner) return std::nullopt;
    const std::size_t offset = offsetFor(place, *owner);
    const bool standsAlone = place == Place::Top || place == Place::Functions;
    const bool midLine = offset > 0 && m_source[offset - 1] != '\n';
    return std::string(m_source).insert(
        offset, (midLine ? "\n" : "") + (standsAlone ? code + '\n' : indentedOnce(code)));
}

std::string Outline::without(const QStringList& names) const {
    const auto isNamed = [&names](const Token& token) {
        return token.isWord() && names.contains(QString::fromUtf8(token.text));
    };
    std::string rest;
    std::size_t kept = 0;
    const auto dropIfNamed = [&](const Node& statement) {
        if (std::ranges::none_of(m_tree.tokensOf(statement), isNamed)) return;
        const std::size_t from = std::max(kept, before(statement.first));
        const bool startsLine = from == 0 || m_source[from - 1] == '\n';
        rest += m_source.substr(kept, from - kept);
        kept = startsLine ? after(statement.last) : m_tree[statement.last].end();
    };
    for (const Node* declaration : m_tree.declarations()) {
        if (declaration->kind == Node::Kind::Variable)
            dropIfNamed(*declaration);
        else
            std::ranges::for_each(bodyOf(*declaration).children, dropIfNamed);
    }
    return rest + m_source.substr(kept);
}

std::size_t Outline::offsetFor(Place place, const Node& owner) const {
    const Node& body = bodyOf(owner);
    switch (place) {
    case Place::Top: return above(owner, true);
    case Place::Functions: return above(owner, false);
    case Place::First: return after(owner.body);
    case Place::Backdrop:
        for (const Node& statement : body.children)
            if (m_tree[statement.first + 2] == "clear") return after(statement.last);
        return after(owner.body);
    case Place::World: return firstWriting(body);
    default:
        return before(m_tree.partner(owner.body) == none ? owner.last : m_tree.partner(owner.body));
    }
}

/// Above the comment that goes with it too.
std::size_t Outline::above(const Node& declaration, bool aboveSection) const {
    const std::vector<Token>& tokens = m_tree.allTokens();
    auto top = std::ranges::find(tokens, m_tree[declaration.first].offset, &Token::offset);
    for (; top != tokens.begin(); --top) {
        const Token& comment = *std::prev(top);
        if (comment.kind != Token::Kind::Comment || !comment.startsLine ||
            comment.line + 1 != top->line || !(aboveSection || sectionName(comment.text).empty()))
            break;
    }
    return before(*top);
}

/// Text, written there or by a function that is called there, belongs over the world.
std::size_t Outline::firstWriting(const Node& body) const {
    const auto writes = [this](const Token& word) {
        const Node* called = find(Node::Kind::Function, word.text);
        return word == "text" || (called && hasWord(m_tree.tokensOf(*called), "text"));
    };
    for (const Node& statement : body.children)
        if (std::ranges::any_of(m_tree.tokensOf(statement), writes)) return before(statement.first);
    return before(body.last);
}

std::size_t Outline::before(const Token& token) const {
    if (token.offset == 0) return 0;
    const std::size_t last = m_source.find_last_not_of(" \t", token.offset - 1);
    if (last == std::string::npos) return 0;
    return m_source[last] == '\n' ? last + 1 : token.offset;
}

std::size_t Outline::after(Index token) const {
    const std::size_t end = m_tree[token].end();
    const std::size_t next = m_source.find_first_not_of(" \t", end);
    const std::size_t lineEnd = m_source.find('\n', end);
    const bool endsLine =
        lineEnd != std::string::npos && (next == lineEnd || m_source.compare(next, 2, "//") == 0);
    return endsLine ? lineEnd + 1 : end;
}

} // namespace palanca
