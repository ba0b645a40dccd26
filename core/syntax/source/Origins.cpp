#include "syntax/source/Origins.h"

#include "syntax/source/Arithmetic.h"
#include "syntax/source/Braced.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr int deepestOrigin = 12;

/// The usual case is written last, as in `hurt ? RED : SKIN`, and so comes first here.
std::vector<TokenSpan> branchesOf(TokenSpan expression) {
    std::size_t question = 0;
    for (std::size_t i = 0, open = 0; i < expression.size(); i++) {
        if (expression[i].opensBracket())
            i = closingBracket(expression, i);
        else if (expression[i] == "?" && open++ == 0)
            question = i;
        else if (expression[i] == ":" && open > 0 && --open == 0)
            return {expression.subspan(i + 1), expression.subspan(question + 1, i - question - 1)};
    }
    return {};
}

} // namespace

Origins::Origins(const SyntaxTree& tree, const std::vector<Constant>& constants)
    : m_tree(tree), m_constants(constants) {}

std::vector<TokenSpan> Origins::of(TokenSpan expression) {
    std::vector<TokenSpan> found;
    follow(expression, found);
    return found;
}

std::vector<TokenSpan> Origins::partsOf(TokenSpan value) {
    return bracedParts(value, !value.empty() && value[0].isWord() ? value[0].text : "");
}

std::optional<double> Origins::numberOf(TokenSpan expression) {
    const std::vector<TokenSpan> values = of(expression);
    return values.empty() ? std::nullopt : evaluateArithmetic(values.front(), m_constants);
}

void Origins::suppose(TokenSpan index, std::size_t item) {
    m_supposedIndex = index;
    m_supposedItem = item;
}

TokenSpan Origins::indexOf(TokenSpan expression) const {
    if (expression.empty() || expression.back() != "]") return {};
    const Index close = m_tree.indexOf(expression.back());
    const Index open = m_tree.partner(close);
    return open > m_tree.indexOf(expression.front()) ? between(open + 1, close) : TokenSpan();
}

void Origins::follow(TokenSpan expression, std::vector<TokenSpan>& found) {
    if (expression.empty() || m_depth == deepestOrigin || m_stepsLeft == 0) return;
    m_stepsLeft--;
    m_depth++;
    const std::vector<TokenSpan> earlier = stepBack(expression);
    if (earlier.empty()) found.push_back(expression);
    for (const TokenSpan each : earlier) follow(each, found);
    m_depth--;
}

std::vector<TokenSpan> Origins::stepBack(TokenSpan expression) {
    const std::size_t size = expression.size();
    if (std::vector<TokenSpan> branches = branchesOf(expression); !branches.empty())
        return branches;
    if (size > 2 && expression[0] == "(" && closingBracket(expression, 0) == size - 1)
        return {expression.subspan(1, size - 2)};
    if (const TokenSpan index = indexOf(expression); !index.empty())
        return itemsOf(expression.first(size - index.size() - 2), index);
    if (size > 2 && expression[1] == "(" && closingBracket(expression, 1) == size - 1)
        return returnsOf(expression[0].text);
    const bool isNamed = size == 1 || (expression[0].isWord() && expression[size - 2] == ".");
    const Symbol* symbol = isNamed ? m_tree.lookUp(m_tree.indexOf(expression.back())) : nullptr;
    return symbol ? valuesGivenTo(*symbol) : std::vector<TokenSpan>();
}

std::vector<TokenSpan> Origins::itemsOf(TokenSpan array, TokenSpan index) {
    std::optional<double> chosen = evaluateArithmetic(index, m_constants);
    if (!chosen && std::ranges::equal(index, m_supposedIndex, {}, &Token::text, &Token::text))
        chosen = double(m_supposedItem);
    std::vector<TokenSpan> items;
    for (const TokenSpan value : of(array))
        for (int i = 0; const TokenSpan item : partsOf(value))
            if (!chosen || chosen == i++) items.push_back(item);
    return items;
}

std::vector<TokenSpan> Origins::valuesGivenTo(const Symbol& symbol) const {
    if (symbol.kind == Symbol::Kind::Parameter) return argumentsFor(symbol);
    const Index first = symbol.last + (m_tree[symbol.last + 1] == "=" ? 2 : 1);
    if (symbol.kind != Symbol::Kind::Variable || !symbol.hasValue) return {};
    const TokenSpan value = between(first, m_tree.find(first, ", ;"));
    return value.empty() ? std::vector<TokenSpan>() : std::vector{value};
}

std::vector<TokenSpan> Origins::argumentsFor(const Symbol& parameter) const {
    const Index header = m_tree.parent(parameter.name);
    const std::size_t position = splitAtCommas(between(header + 1, parameter.name + 1)).size();
    std::vector<TokenSpan> arguments;
    for (Index call = 0; call < m_tree.size() && position > 0; call++) {
        if (m_tree[call] != m_tree[header - 1].text || m_tree[call + 1] != "(" ||
            m_tree.declaredAt(call))
            continue;
        const std::vector<TokenSpan> given =
            splitAtCommas(between(call + 2, m_tree.partner(call + 1)));
        if (given.size() >= position) arguments.push_back(given[position - 1]);
    }
    return arguments;
}

/// The last first, as with the sides of a `?`.
std::vector<TokenSpan> Origins::returnsOf(std::string_view function) const {
    std::vector<TokenSpan> values;
    for (const Node* node : m_tree.declarations())
        if (node->kind == Node::Kind::Function && m_tree.nameOf(*node) == function)
            for (Index i = node->last; i > node->first; i--)
                if (m_tree[i] == "return") values.push_back(between(i + 1, m_tree.find(i, ";")));
    return values;
}

TokenSpan Origins::between(Index first, Index end) const {
    if (first < 0 || end <= first || end > m_tree.size()) return {};
    return m_tree.tokens().subspan(std::size_t(first), std::size_t(end - first));
}

} // namespace palanca
