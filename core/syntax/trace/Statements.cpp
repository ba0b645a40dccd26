#include "syntax/trace/Statements.h"

#include "syntax/source/LiveCopy.h"
#include "syntax/tree/SyntaxTree.h"

#include <algorithm>
#include <utility>

namespace palanca {
namespace {

Statement::Kind statementKindOf(const SyntaxTree& tree, const Node& node) {
    using Sort = Statement::Kind;
    if (node.kind == Node::Kind::If) return Sort::If;
    if (node.kind == Node::Kind::Switch) return Sort::Switch;
    if (node.kind != Node::Kind::Loop)
        return among(tree[node.first], "return break continue goto") ? Sort::Jump : Sort::Plain;
    if (tree[node.first] == "do") return Sort::DoLoop;
    const bool isRange = tree[node.first] == "for" && tree.find(node.header + 1, ";") == none;
    return isRange ? Sort::RangeLoop : Sort::Loop;
}

} // namespace

Statements::Statements(std::string_view liveCopy) {
    const std::string_view source = sourcePartOf(liveCopy);
    const SyntaxTree tree(source);
    std::size_t lineStart = 0;
    for (const Token& token : tree.tokens()) {
        if (m_tokens.empty() || m_tokens.back().line != token.line)
            lineStart = source.rfind('\n', token.offset) + 1;
        m_tokens.push_back({token.line, int(token.offset - lineStart) + 1,
                            std::string(token.isWord() ? token.text : "")});
    }
    read(tree, tree.file(), -1, false);
}

int Statements::at(int line, int column) const {
    const auto after =
        std::ranges::upper_bound(m_tokens, std::pair(line, column), {}, [](const Place& place) {
            return std::pair(place.line, place.column);
        });
    if (after == m_tokens.begin() || std::prev(after)->line != line) return -1;
    return std::prev(after)->statement;
}

bool Statements::mentions(int statement, std::string_view word) const {
    auto token = std::ranges::lower_bound(m_tokens, (*this)[statement].line, {}, &Place::line);
    for (; token != m_tokens.end() && token->line <= (*this)[statement].lastLine; ++token)
        if (token->statement == statement && token->word == word) return true;
    return false;
}

void Statements::read(const SyntaxTree& tree, const Node& node, int parent, bool isInFunction) {
    switch (node.kind) {
    case Node::Kind::If:
    case Node::Kind::Loop:
    case Node::Kind::Switch:
    case Node::Kind::Expression:
    case Node::Kind::Variable:
        if (isInFunction) return add(tree, node, parent);
        break;
    case Node::Kind::Function:
    case Node::Kind::Type:
        isInFunction = node.kind == Node::Kind::Function;
        parent = -1;
        break;
    default: break;
    }
    give(node, -1);
    for (const Node& child : node.children) read(tree, child, parent, isInFunction);
}

void Statements::add(const SyntaxTree& tree, const Node& node, int parent) {
    const int index = size();
    Statement statement{statementKindOf(tree, node), tree[node.first].line, tree[node.last].line,
                        parent};
    if (const Index close = tree.partner(node.header); node.header != none && close > node.header) {
        if (statement.kind == Statement::Kind::DoLoop) statement.line = tree[node.header].line;
        statement.lastLine = tree[close].line;
        if (close > node.header + 1) statement.condition = tree.text(node.header + 1, close - 1);
    }
    statement.bodyEnd = index + 1;
    m_all.push_back(std::move(statement));
    give(node, index);
    for (const Node& child : node.children) {
        read(tree, child, index, true);
        if (&child == &node.children.front()) m_all[std::size_t(index)].bodyEnd = size();
    }
    m_all[std::size_t(index)].end = size();
}

void Statements::give(const Node& node, int statement) {
    for (Index i = std::max(node.first, 0); i <= node.last && i < Index(m_tokens.size()); i++)
        m_tokens[std::size_t(i)].statement = statement;
}

} // namespace palanca
