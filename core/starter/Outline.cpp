#include "starter/Outline.h"

#include "source/Sections.h"

namespace palanca {
namespace {

using Place = Recipe::Place;

std::size_t indexOfWord(TokenSpan tokens, std::string_view spelling) {
    return std::size_t(std::ranges::find(tokens, spelling, &Token::text) - tokens.begin());
}

bool hasWord(TokenSpan tokens, std::string_view spelling) {
    return indexOfWord(tokens, spelling) < tokens.size();
}

/// From the opening brace to the closing one; empty if there are none.
TokenSpan bracesOf(const Declaration& declaration) {
    const std::size_t open = indexOfWord(declaration.tokens, "{");
    if (open == declaration.tokens.size()) return {};
    return declaration.tokens.subspan(open, closingBracket(declaration.tokens, open) - open + 1);
}

/// An `if` with its `else` is one statement, and so is a loop with its body.
std::vector<TokenSpan> statementsIn(TokenSpan braces) {
    std::vector<TokenSpan> statements;
    std::size_t start = 1;
    for (std::size_t i = 1; i + 1 < braces.size(); i++) {
        const bool isBlock =
            braces[i] == "{" && (i == start || braces[i - 1] == ")" || braces[i - 1] == "else");
        if (braces[i] == "(" || braces[i] == "{") i = closingBracket(braces, i);
        if (i + 1 == braces.size()) break;
        const bool ends = braces[i] == ";" || (isBlock && braces[i + 1] != ";");
        if (!ends || braces[i + 1] == "else") continue;
        statements.push_back(braces.subspan(start, i + 1 - start));
        start = i + 1;
    }
    return statements;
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

Outline::Outline(std::string source)
    : m_source(std::move(source)), m_tokens(tokenize(m_source)), m_code(codeTokens(m_tokens)),
      m_declarations(findDeclarations(m_code)) {}

std::set<std::string> Outline::names() const {
    std::set<std::string> names;
    for (const Declaration& declaration : m_declarations) {
        const std::size_t open = indexOfWord(declaration.tokens, "{");
        const bool isEnum =
            declaration.tokens.front() == "enum" && open < declaration.tokens.size();
        names.emplace(isEnum ? declaration.tokens[open - 1].text : declaration.name);
    }
    const Declaration* game = find(Declaration::Kind::Type, "Game");
    if (const TokenSpan braces = game ? bracesOf(*game) : TokenSpan(); braces.size() > 2)
        for (const Declaration& member : findDeclarations(braces.subspan(1, braces.size() - 2)))
            names.insert("game." + std::string(member.name));
    names.erase("");
    return names;
}

std::string Outline::firstFunction() const {
    const auto first =
        std::ranges::find(m_declarations, Declaration::Kind::Function, &Declaration::kind);
    return first == m_declarations.end() ? std::string() : std::string(first->name);
}

int Outline::lineOfFunction(std::string_view name) const {
    const Declaration* function = find(Declaration::Kind::Function, name);
    return function ? function->tokens.front().line : 0;
}

bool Outline::isBalanced() const {
    const auto count = [this](std::string_view bracket) {
        return std::ranges::count(m_code, bracket, &Token::text);
    };
    return count("{") == count("}") && count("(") == count(")");
}

std::string_view Outline::headOf(Place place) {
    if (place <= Place::Game) return "struct Game";
    if (place <= Place::Update) return "void update(Game& game, const Input& input)";
    if (place <= Place::Screen) return "void draw(const Game& game, Canvas& canvas)";
    return "void inspect(const Game& game, Inspector& show)";
}

const Declaration* Outline::find(Declaration::Kind kind, std::string_view name) const {
    const auto found = std::ranges::find_if(m_declarations, [&](const Declaration& declaration) {
        return declaration.kind == kind && declaration.name == name &&
               hasWord(declaration.tokens, "{");
    });
    return found == m_declarations.end() ? nullptr : &*found;
}

/// The parameters must have the template's names, because the recipe's lines use them.
const Declaration* Outline::ownerOf(Place place) const {
    const std::vector<Token> head = tokenize(headOf(place));
    const Declaration* owner = find(
        place <= Place::Game ? Declaration::Kind::Type : Declaration::Kind::Function, head[1].text);
    if (!owner) return nullptr;
    const TokenSpan written = owner->tokens.first(indexOfWord(owner->tokens, "{"));
    const auto isWritten = [written](const Token& token) { return hasWord(written, token.text); };
    return std::ranges::all_of(head, isWritten) ? owner : nullptr;
}

std::optional<std::string> Outline::with(Place place, const std::string& code) const {
    const Declaration* owner = ownerOf(place);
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
    for (const Declaration& declaration : m_declarations) {
        const bool isVariable = declaration.kind == Declaration::Kind::Variable;
        for (const TokenSpan statement :
             isVariable ? std::vector{declaration.tokens} : statementsIn(bracesOf(declaration))) {
            if (std::ranges::none_of(statement, isNamed)) continue;
            const std::size_t from = std::max(kept, before(statement.front()));
            const bool startsLine = from == 0 || m_source[from - 1] == '\n';
            rest += m_source.substr(kept, from - kept);
            kept = startsLine ? after(statement.back()) : statement.back().end();
        }
    }
    return rest + m_source.substr(kept);
}

std::size_t Outline::offsetFor(Place place, const Declaration& owner) const {
    const TokenSpan braces = bracesOf(owner);
    const std::vector<TokenSpan> statements = statementsIn(braces);
    switch (place) {
    case Place::Top: return above(owner, true);
    case Place::Functions: return above(owner, false);
    case Place::First: return after(braces.front());
    case Place::Backdrop:
        for (const TokenSpan statement : statements)
            if (statement.size() > 2 && statement[2] == "clear") return after(statement.back());
        return after(braces.front());
    case Place::World: return firstWriting(statements, braces.back());
    default: return before(braces.back());
    }
}

/// Above the comment that goes with it too.
std::size_t Outline::above(const Declaration& declaration, bool aboveSection) const {
    auto top = std::ranges::find(m_tokens, declaration.tokens.front().offset, &Token::offset);
    for (; top != m_tokens.begin(); --top) {
        const Token& comment = *std::prev(top);
        if (comment.kind != Token::Kind::Comment || !comment.startsLine ||
            comment.line + 1 != top->line || !(aboveSection || sectionName(comment.text).empty()))
            break;
    }
    return before(*top);
}

/// Text, written there or by a function that is called there, belongs over the world.
std::size_t Outline::firstWriting(const std::vector<TokenSpan>& statements,
                                  const Token& end) const {
    const auto writes = [this](const Token& word) {
        const Declaration* called = find(Declaration::Kind::Function, word.text);
        return word == "text" || (called && hasWord(called->tokens, "text"));
    };
    for (const TokenSpan statement : statements)
        if (std::ranges::any_of(statement, writes)) return before(statement.front());
    return before(end);
}

std::size_t Outline::before(const Token& token) const {
    if (token.offset == 0) return 0;
    const std::size_t last = m_source.find_last_not_of(" \t", token.offset - 1);
    if (last == std::string::npos) return 0;
    return m_source[last] == '\n' ? last + 1 : token.offset;
}

std::size_t Outline::after(const Token& token) const {
    const std::size_t next = m_source.find_first_not_of(" \t", token.end());
    const std::size_t lineEnd = m_source.find('\n', token.end());
    const bool endsLine =
        lineEnd != std::string::npos && (next == lineEnd || m_source.compare(next, 2, "//") == 0);
    return endsLine ? lineEnd + 1 : token.end();
}

} // namespace palanca
