// Splits code by its brackets and a few keywords, so that it also works on a file that does not
// build.

#include "syntax/tree/Parser.h"

#include <algorithm>
#include <utility>

namespace palanca {
namespace {

using Kind = Node::Kind;
constexpr int deepestNode = 100;
constexpr Index longestLabel = 16;

bool touchesLeftMargin(const Token& token) {
    const char before = token.offset == 0 ? '\n' : *(token.text.data() - 1);
    return before == '\n' || before == '\r';
}

/// Each `end` is one past the last token that may be read.
class Parser {
public:
    explicit Parser(const LinkedTokens& code)
        : m_code(code), m_isBalanced(std::ranges::count_if(code.tokens(), &Token::opensBracket) ==
                                     std::ranges::count_if(code.tokens(), &Token::closesBracket)) {}

    Node file() {
        Node file{Kind::File, 0, m_code.size() - 1};
        for (Index at = 0; at < m_code.size(); at++)
            at = readDeclarations(file, at, m_code.size(), 0);
        return file;
    }

private:
    /// Up to a closing brace, whose place it gives.
    Index readDeclarations(Node& scope, Index at, Index end, int depth) {
        while (at < end && m_code[at] != "}") {
            if (m_code[at] == ";") {
                at++;
            } else if (m_code[at + 1] == ":" && among(m_code[at], "public private protected")) {
                at += 2;
            } else {
                scope.children.push_back(declaration(at, end, depth + 1));
                at = scope.children.back().last + 1;
            }
        }
        return at;
    }

    Node declaration(Index first, Index end, int depth) {
        if (depth > deepestNode) return {Kind::Other, first, end - 1};
        if (const Index body = namespaceBody(first); body != none) {
            Node space{Kind::Namespace, first, none, none, none, body};
            space.last = std::min(readDeclarations(space, body + 1, end, depth), end - 1);
            return space;
        }
        Node node = classify(first, declarationEnd(first, end));
        if (node.kind == Kind::Type && node.body != none)
            readDeclarations(node, node.body + 1, closeOf(node.body, node.last + 1), depth);
        if (node.kind == Kind::Function && node.body != none)
            node.children.push_back(block(node.body, node.last + 1, depth));
        if (node.kind == Kind::Variable) findLambdas(node, first, node.last + 1, depth);
        return node;
    }

    Index namespaceBody(Index first) const {
        if (m_code[first] != "namespace") return none;
        Index i = first + 1;
        while (m_code[i].isWord() || m_code[i] == "::") i++;
        return m_code[i] == "{" ? i : none;
    }

    /// A constant that starts a line keeps its slider, whatever was left unfinished above it.
    bool startsAfresh(Index i, int brackets, bool hasValue) const {
        if (!m_code[i].startsLine || !among(m_code[i], "const constexpr static")) return false;
        const Token& before = m_code[i - 1];
        const bool forgotSemicolon =
            brackets == 0 && (before.closesBracket() || (hasValue && before != ">"));
        return forgotSemicolon || (!m_isBalanced && touchesLeftMargin(m_code[i]));
    }

    Index declarationEnd(Index first, Index end) const {
        int brackets = 0;
        bool mayBeFunction = true;
        bool hasValue = false;
        for (Index i = first; i < end; i++) {
            const Token& token = m_code[i];
            if (i > first && startsAfresh(i, brackets, hasValue)) return i;
            brackets += int(token.opensBracket()) - int(token.closesBracket());
            if (brackets > 0) continue;
            hasValue = hasValue || token == "=";
            if (brackets < 0 || token == ";") return i + 1;
            if (token == "}" && !among(m_code[i + 1], "{ ,") &&
                std::exchange(mayBeFunction, false) &&
                classify(first, i + 1).kind == Kind::Function)
                return i + 1;
        }
        return end;
    }

    /// What a declaration declares shows before its first `=` or bracket.
    Node classify(Index first, Index end) const {
        Node node{Kind::Variable, first, end - 1};
        int angles = 0;
        for (Index i = pastAttributes(m_code, first); i < end; i++) {
            const Token& token = m_code[i];
            angles += int(token == "<") - int(token == ">");
            if (angles > 0) continue;
            if (token == "using" && m_code[i + 2] == "=")
                return {Kind::Alias, first, end - 1, i + 1};
            if (token == "typedef" && m_code[end - 2].isWord())
                return {Kind::Alias, first, end - 1, end - 2};
            if (among(token, "using typedef static_assert")) return {Kind::Other, first, end - 1};
            if (among(token, "struct class union enum") && i + 1 < end) return type(first, i, end);
            if (token == "operator")
                return function(first, i, firstOf("(", i + (m_code[i + 1] == "(" ? 2 : 1), end),
                                end);
            if (token == "(" && m_code[i + 1] != "*") return function(first, node.name, i, end);
            if (token == "=" || token == "," || token.opensBracket()) break;
            if (token.isWord()) node.name = i;
        }
        return node;
    }

    Node type(Index first, Index keyword, Index end) const {
        const bool isEnum = m_code[keyword] == "enum";
        const Index name = keyword + (isEnum && among(m_code[keyword + 1], "class struct") ? 2 : 1);
        return {isEnum ? Kind::Enum : Kind::Type,    first, end - 1,
                m_code[name].isWord() ? name : none, none,  firstOf("{", keyword, end)};
    }

    Node function(Index first, Index name, Index header, Index end) const {
        // An unclosed body ends in anything. A constructor's first values come in braces too.
        Index body = header == none ? none : firstOf("{", closeOf(header, end), end);
        while (body != none && among(m_code[closeOf(body, end) + 1], "{ ,"))
            body = firstOf("{", closeOf(body, end), end);
        return {
            body == none ? Kind::Prototype : Kind::Function, first, end - 1, name, header, body};
    }

    Node block(Index open, Index end, int depth) {
        const Index close = closeOf(open, end);
        Node node{Kind::Block, open, std::min(close, end - 1), none, none, open};
        for (Index at = open + 1; at < close;) {
            node.children.push_back(statement(at, close, depth + 1));
            at = node.children.back().last + 1;
        }
        return node;
    }

    Node statement(Index first, Index end, int depth) {
        const Token& word = m_code[first];
        if (depth > deepestNode) return {Kind::Other, first, end - 1};
        if (word == "{") return block(first, end, depth);
        if (among(word, "struct class union enum using typedef"))
            return declaration(first, end, depth);
        if (among(word, "case default"))
            return {Kind::Other, first,
                    std::max(first, firstOf(":", first, std::min(end, first + longestLabel)))};
        if (among(word, "do try"))
            return withBody({word == "do" ? Kind::Loop : Kind::Other, first, first}, end, depth);
        const Index header = first + (m_code[first + 1] == "constexpr" ? 2 : 1);
        if (m_code[header] == "(" && among(word, "if for while switch catch"))
            return headed(first, header, end, depth);

        Node node{startsVariables(m_code, first) ? Kind::Variable : Kind::Expression, first, first};
        while (node.last + 1 < end && m_code[node.last] != ";")
            node.last = after(node.last, end - 1);
        findLambdas(node, first, node.last + 1, depth);
        return node;
    }

    Node headed(Index first, Index header, Index end, int depth) {
        const Token& word = m_code[first];
        const Kind kind = word == "if"       ? Kind::If
                          : word == "switch" ? Kind::Switch
                          : word == "catch"  ? Kind::Other
                                             : Kind::Loop;
        const Index close = std::min(closeOf(header, end), end - 1);
        Node node = withBody({kind, first, close, none, header}, end, depth);
        if (kind != Kind::If || node.last + 1 >= end || m_code[node.last + 1] != "else")
            return node;
        node.last++;
        return withBody(std::move(node), end, depth);
    }

    /// Adds the statement that follows it, and the `while` that ends a `do`.
    Node withBody(Node node, Index end, int depth) {
        if (node.last + 1 >= end) return node;
        node.children.push_back(statement(node.last + 1, end, depth + 1));
        node.last = node.children.back().last;
        if (m_code[node.first] == "do" && node.last + 2 < end && m_code[node.last + 1] == "while") {
            node.header = node.last + 2;
            node.last = std::min(closeOf(node.header, end) + 1, end - 1);
        }
        return node;
    }

    void findLambdas(Node& node, Index from, Index end, int depth) {
        for (Index i = from; i < end; i++) {
            if (m_code[i] != "[" || m_code.endsValue(i - 1)) continue;
            const Index next = closeOf(i, end) + 1;
            const Index body = among(m_code[next], "( {") ? firstOf("{", next, end) : none;
            if (body == none) continue;
            Node lambda{Kind::Function, i, none, none, m_code[next] == "(" ? next : none, body};
            lambda.children.push_back(block(body, end, depth + 1));
            i = lambda.last = lambda.children.back().last;
            node.children.push_back(std::move(lambda));
        }
    }

    /// Its partner, or `end` for a bracket that is not closed before that.
    Index closeOf(Index open, Index end) const {
        const Index close = m_code.partner(open);
        return close > open && close < end ? close : end;
    }

    /// The next token, past the bracket that this one opens if that is closed.
    Index after(Index i, Index limit) const {
        return std::min(std::max(i, m_code.partner(i)) + 1, limit);
    }

    Index firstOf(std::string_view spelling, Index from, Index end) const {
        for (Index i = from; i < end; i = after(i, end))
            if (m_code[i] == spelling) return i;
        return none;
    }

    const LinkedTokens& m_code;
    bool m_isBalanced;
};

} // namespace

Node parseNodes(const LinkedTokens& code) { return Parser(code).file(); }

} // namespace palanca
