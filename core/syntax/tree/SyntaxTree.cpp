#include "syntax/tree/SyntaxTree.h"

#include "syntax/tree/Parser.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr int longestChainOfNames = 32;
constexpr std::size_t mostAncestors = 16;

} // namespace

SyntaxTree::SyntaxTree(std::string_view source)
    : LinkedTokens(source), m_file(parseNodes(*this)), m_symbols(findSymbols(*this, m_file)) {
    listDeclarations(m_file);
    for (const Symbol& symbol : m_symbols) {
        m_byName.emplace((*this)[symbol.name].text, &symbol);
        if (!symbol.owner.empty()) m_byOwner.emplace(symbol.owner, &symbol);
    }
}

void SyntaxTree::listDeclarations(const Node& scope) {
    for (const Node& node : scope.children)
        node.kind == Node::Kind::Namespace ? listDeclarations(node)
                                           : m_declarations.push_back(&node);
}

const Node* SyntaxTree::declarationAt(Index i) const {
    const auto after = std::ranges::upper_bound(m_declarations, i, {}, &Node::first);
    return after == m_declarations.begin() ? nullptr : *std::prev(after);
}

const Node* SyntaxTree::around(Index i, Node::Kind kind) const {
    const Node* found = nullptr;
    for (const Node* node = &m_file; node->holds(i);) {
        if (node->kind == kind) found = node;
        const auto after = std::ranges::upper_bound(node->children, i, {}, &Node::first);
        if (after == node->children.begin()) break;
        node = &*std::prev(after);
    }
    return found;
}

TokenSpan SyntaxTree::tokensOf(const Node& node) const {
    return tokens().subspan(std::size_t(node.first), std::size_t(node.last + 1 - node.first));
}

const Symbol* SyntaxTree::declaredAt(Index name) const {
    const auto found = std::ranges::lower_bound(m_symbols, name, {}, &Symbol::name);
    return found != m_symbols.end() && found->name == name ? &*found : nullptr;
}

std::vector<const Symbol*> SyntaxTree::symbolsNamed(std::string_view name) const {
    std::vector<const Symbol*> named;
    for (auto [each, end] = m_byName.equal_range(name); each != end; ++each)
        named.push_back(each->second);
    return named;
}

const Symbol* SyntaxTree::lookUp(Index use) const { return lookUp(use, 0); }

const Symbol* SyntaxTree::lookUp(Index use, int depth) const {
    const std::string_view name = (*this)[use].text;
    if (among((*this)[use - 1], ". ->")) return memberNamed(typeEndingAt(use - 2, depth + 1), name);
    if ((*this)[use - 1] == "::")
        if (const Symbol* member = memberNamed((*this)[use - 2].text, name)) return member;

    const Symbol* innermost = nullptr;
    for (auto [each, end] = m_byName.equal_range(name); each != end; ++each) {
        const Symbol& symbol = *each->second;
        const Index from = symbol.owner.empty() ? symbol.name : symbol.scope;
        if (from <= use && use <= symbol.scopeEnd &&
            (!innermost || symbol.scope > innermost->scope))
            innermost = &symbol;
    }
    if (innermost && innermost->scope != none) return innermost;

    // A struct's function sees what that inherits, and may be written outside it.
    const Node* type = around(use, Node::Kind::Type);
    const Node* outermost = declarationAt(use);
    const bool isOutside = outermost && (*this)[outermost->name - 1] == "::";
    const Index owner = type ? type->name : isOutside ? outermost->name - 2 : none;
    const Symbol* member = memberNamed((*this)[owner].text, name);
    return member ? member : innermost;
}

std::vector<const Symbol*> SyntaxTree::localsAt(Index at) const {
    std::vector<const Symbol*> locals;
    for (auto symbol = m_symbols.rbegin(); symbol != m_symbols.rend(); ++symbol)
        if (symbol->scope != none && symbol->owner.empty() && symbol->name < at &&
            at <= symbol->scopeEnd)
            locals.push_back(&*symbol);
    return locals;
}

std::vector<const Symbol*> SyntaxTree::membersOf(std::string_view type) const {
    std::vector<const Symbol*> members;
    std::vector<std::string_view> types{type};
    for (std::size_t i = 0; i < std::min(types.size(), mostAncestors); i++) {
        const auto [first, end] = m_byOwner.equal_range(types[i]);
        for (auto each = first; each != end; ++each) members.push_back(each->second);
        for (auto [each, last] = m_byName.equal_range(types[i]); each != last; ++each) {
            Index word = each->second->name + 1;
            if (each->second->kind != Symbol::Kind::Type || (*this)[word] != ":") continue;
            for (word++; (*this)[word].isWord() || (*this)[word] == ","; word++)
                if (isName(word)) types.push_back((*this)[word].text);
        }
    }
    return members;
}

const Symbol* SyntaxTree::memberNamed(std::string_view type, std::string_view name) const {
    for (const Symbol* member : membersOf(type))
        if ((*this)[member->name] == name) return member;
    return nullptr;
}

std::string_view SyntaxTree::typeEndingAt(Index last) const { return typeEndingAt(last, 0); }

std::string_view SyntaxTree::typeEndingAt(Index last, int depth) const {
    if ((*this)[last] == "this") {
        const Node* type = around(last, Node::Kind::Type);
        return type ? nameOf(*type) : std::string_view();
    }
    const bool isItem = (*this)[last] == "]";
    while (among((*this)[last], "] )") && partner(last) != none) last = partner(last) - 1;
    const Symbol* symbol =
        isName(last) && depth < longestChainOfNames ? lookUp(last, depth) : nullptr;
    if (!symbol) return {};
    return isItem && !symbol->type.isArray && !symbol->type.isPointer ? symbol->type.item
                                                                      : symbol->type.name;
}

} // namespace palanca
