// Where an expression starts and ends.
#include "syntax/tree/TypedTree.h"

#include <algorithm>

namespace palanca {

TypedTree::TypedTree(std::string_view source, const SyntaxTree* library)
    : SyntaxTree(source), m_library(library), m_angles(std::size_t(size()), none) {
    markAngles();
    for (Index i = 0; i < size(); i++) m_bindings.push_back(readBinding(i));
}

void TypedTree::markAngles() {
    const TypedTree& code = *this;
    std::vector<Index> open;
    for (Index i = 0; i < size(); i++) {
        if (code[i] == "<" &&
            (isType(i - 1) || among(code[i - 1], "template static_cast vector array map"))) {
            open.push_back(i);
        } else if (code[i] == ">" && !open.empty()) {
            m_angles[i] = open.back();
            m_angles[open.back()] = i;
            open.pop_back();
        } else if (!open.empty() && among(code[i], "; { } && ||")) {
            open.clear();
        }
    }
}

bool TypedTree::isCast(Index open) const {
    const TypedTree& code = *this;
    return code[open] == "(" && isBuiltInType(open + 1) && isBuiltInType(partner(open) - 1) &&
           (!endsValue(open - 1) || isHeader(partner(open - 1)));
}

Binding TypedTree::readBinding(Index op) const {
    using enum Binding;
    static constexpr std::pair<std::string_view, Binding> table[] = {
        {"* / %", Product},
        {"+ -", Sum},
        {"<<", Shift},
        {"< > <= >=", Order},
        {"== != not_eq", Equality},
        {"& ^ | xor", Bits},
        {"&& and", And},
        {"|| or", Or},
        {"? :", Choice},
        {"= += -= *= /= %= &= |= ^= <<=", Assign}};
    const TypedTree& code = *this;
    if (code[op].text.size() > 3 || m_angles[op] != none) return None;
    if (code[op] == ">" && (code[op + 1] == ">" || code[op - 1] == ">")) return Shift;
    if (!endsValue(op - 1)) return None;
    if (code[op - 1] == ")" && (isHeader(partner(op - 1)) || isCast(partner(op - 1)))) return None;
    if (among(code[op], "* & &&") && declaredAt(op + 1)) return None;
    for (const auto& [spellings, binding] : table)
        if (among(code[op], spellings)) return binding;
    return None;
}

bool TypedTree::bounds(Index i) const {
    const Token& token = (*this)[i];
    return i < 0 || i >= size() || among(token, ", ; return else case do throw") || isBlock(i) ||
           (token.closesBracket() && (isBlock(partner(i)) || isHeader(partner(i))));
}

Expression TypedTree::leftOf(Index op) const {
    const Binding loosest = std::max(binding(op), Binding::Choice);
    Index i = op - 1;
    for (; !bounds(i) && !(*this)[i].opensBracket(); i--) {
        if (binding(i) != Binding::None && binding(i) < loosest) break;
        if (binding(op) == Binding::Assign && binding(i) == Binding::Choice) break;
        if (const Index open = std::max(partner(i), m_angles[i]); open != none && open < i)
            i = open;
    }
    return {i + 1, op - 1};
}

Expression TypedTree::rightOf(Index op) const {
    Index i = op + 1;
    for (; !bounds(i) && !(*this)[i].closesBracket(); i++) {
        if (binding(op) != Binding::Assign && binding(i) != Binding::None &&
            binding(i) <= binding(op))
            break;
        i = std::max({i, partner(i), m_angles[i]});
    }
    return {op + 1, i - 1};
}

Index TypedTree::rootOf(Expression value) const {
    Index root = none;
    for (Index i = std::max(value.first, 0); i <= std::min(value.last, size() - 1); i++) {
        const bool groupsLeft = binding(i) > Binding::Choice;
        if (binding(i) != Binding::None && (root == none || binding(i) < binding(root) ||
                                            (groupsLeft && binding(i) == binding(root))))
            root = i;
        i = std::max({i, partner(i), m_angles[i]});
    }
    return root;
}

Expression TypedTree::withoutParentheses(Expression value) const {
    while ((*this)[value.first] == "(" && partner(value.first) == value.last)
        value = {value.first + 1, value.last - 1};
    return value;
}

Expression TypedTree::withParentheses(Expression value) const {
    const auto groups = [this](Index open) {
        return (*this)[open] == "(" && !isHeader(open) && !isName(open - 1) &&
               !isBuiltInType(open - 1) && (open == 0 || m_angles[open - 1] == none);
    };
    while (groups(value.first - 1) && partner(value.first - 1) == value.last + 1)
        value = {value.first - 1, value.last + 1};
    return value;
}

Index TypedTree::operatorOver(Expression value) const {
    value = withParentheses(value);
    const Index before = value.first - 1;
    const Index after = value.last + 1;
    if (binding(before) == Binding::None && binding(after) == Binding::None) return none;
    return binding(before) >= binding(after) ? before : after;
}

std::vector<Expression> TypedTree::itemsOf(Index open) const {
    std::vector<Expression> items;
    const Index close = partner(open);
    if (close <= open + 1) return items;
    for (Index first = open + 1, i = first; i <= close; i++) {
        if (i == close || (*this)[i] == ",") {
            if (first < i) items.push_back({first, i - 1});
            first = i + 1;
        }
        i = std::max({i, partner(i), m_angles[i]});
    }
    return items;
}

Expression TypedTree::chainAround(Index name) const {
    const TypedTree& code = *this;
    Expression chain{name, name};
    while (among(code[chain.first - 1], ". -> ::")) {
        Index owner = chain.first - 2;
        while (among(code[owner], ") ]") && partner(owner) != none) owner = partner(owner) - 1;
        if (!code[owner].isWord()) break;
        chain.first = owner;
    }
    for (Index next = name + 1;; next = chain.last + 1) {
        if (among(code[next], ". -> ::") && code[next + 1].isWord())
            chain.last = next + 1;
        else if (among(code[next], "( [") && partner(next) != none)
            chain.last = partner(next);
        else
            return chain;
    }
}

bool TypedTree::isChain(Expression value) const {
    return isName(value.first) && chainAround(value.first) == value;
}

Expression TypedTree::firstValueOf(const Symbol& variable) const {
    const Index mark = variable.last + 1;
    if (among((*this)[mark], "= :")) return rightOf(mark);
    const std::vector<Expression> items =
        among((*this)[mark], "{ (") ? itemsOf(mark) : std::vector<Expression>();
    return items.size() == 1 ? items[0] : Expression{};
}

bool TypedTree::spellsTheSame(Expression one, Expression other) const {
    if (one.last - one.first != other.last - other.first) return false;
    for (Index i = 0; i <= one.last - one.first; i++)
        if ((*this)[one.first + i].text != (*this)[other.first + i].text) return false;
    return true;
}

} // namespace palanca
