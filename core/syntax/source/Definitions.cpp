#include "syntax/source/Definitions.h"

#include "syntax/source/Braced.h"
#include "syntax/tree/SyntaxTree.h"

#include <algorithm>

namespace palanca {
namespace {

void gatherFunctions(const Node& scope, std::vector<const Node*>& functions) {
    for (const Node& node : scope.children) {
        if (node.kind == Node::Kind::Function && node.name != none) functions.push_back(&node);
        if (node.kind == Node::Kind::Namespace || node.kind == Node::Kind::Type)
            gatherFunctions(node, functions);
    }
}

std::vector<const Node*> functionNodes(const SyntaxTree& tree) {
    std::vector<const Node*> functions;
    gatherFunctions(tree.file(), functions);
    return functions;
}

/// The struct that a function belongs to, whether it is written inside that or outside.
std::string_view ownerOfFunction(const SyntaxTree& tree, Index name) {
    if (tree[name - 1] == "::") return tree[name - 2].text;
    const Node* type = tree.around(name, Node::Kind::Type);
    return type ? tree.nameOf(*type) : std::string_view();
}

/// -1 if no brackets follow the name.
int argumentsAfter(const SyntaxTree& tree, Index name) {
    const Index close = tree[name + 1] == "(" ? tree.partner(name + 1) : none;
    if (close == none) return -1;
    const TokenSpan inside =
        tree.tokens().subspan(std::size_t(name) + 2, std::size_t(close - name) - 2);
    return inside.empty() ? 0 : int(splitAtCommas(inside).size());
}

/// The best body for a function's name, as used at `use`. `none` if there is none.
Index functionFor(const SyntaxTree& tree, Index use, std::string_view owner) {
    Index found = none;
    for (const Node* function : functionNodes(tree)) {
        const Index name = function->name;
        if (tree[name] != tree[use].text || ownerOfFunction(tree, name) != owner) continue;
        const bool fits = argumentsAfter(tree, name) == argumentsAfter(tree, use);
        const bool foundFits = argumentsAfter(tree, found) == argumentsAfter(tree, use);
        if (name == use || found == none || (fits && !foundFits)) found = name;
    }
    return found;
}

/// For a member of something whose type cannot be told: the only member of that name, if any.
const Symbol* onlyMemberNamed(const SyntaxTree& tree, Index use) {
    if (!tree.typeEndingAt(use - 2).empty() && tree.typeEndingAt(use - 2) != "auto") return nullptr;
    const auto isIt = [&](const Symbol& symbol) {
        return !symbol.owner.empty() && tree[symbol.name] == tree[use].text;
    };
    const auto& symbols = tree.symbols();
    return std::ranges::count_if(symbols, isIt) == 1 ? &*std::ranges::find_if(symbols, isIt)
                                                     : nullptr;
}

std::optional<TextSpan> macroNamed(const SyntaxTree& tree, std::string_view name) {
    for (const Token& token : tree.allTokens()) {
        if (token.kind != Token::Kind::Directive) continue;
        const std::vector<Token> words = tokenize(token.text.substr(1));
        if (words.size() >= 2 && words[0] == "define" && words[1] == name)
            return TextSpan{token.offset + 1 + words[1].offset, name.size()};
    }
    return std::nullopt;
}

} // namespace

std::optional<TextSpan> definitionAt(std::string_view source, std::size_t offset) {
    const SyntaxTree tree(source);
    Index use = tree.at(offset);
    if (!tree.isName(use) && tree[use].offset == offset) use--;
    if (!tree.isName(use) || offset > tree[use].end()) return std::nullopt;
    if (const std::optional<TextSpan> macro = macroNamed(tree, tree[use].text)) return macro;

    const bool isMember = among(tree[use - 1], ". ->");
    const Symbol* symbol = tree.declaredAt(use);
    if (!symbol) symbol = tree.lookUp(use);
    if (!symbol && isMember) symbol = onlyMemberNamed(tree, use);
    Index name = symbol ? symbol->name : none;
    if (symbol ? symbol->kind == Symbol::Kind::Function : !isMember)
        if (const Index body = functionFor(tree, use, symbol ? ownerOfFunction(tree, name) : "");
            body != none)
            name = body;
    return name == none ? std::nullopt : std::optional(tree.span(name, name));
}

std::vector<DefinedFunction> findFunctions(std::string_view source) {
    const SyntaxTree tree(source);
    std::vector<DefinedFunction> functions;
    for (const Node* node : functionNodes(tree)) {
        const Token& name = tree[node->name];
        std::string owner(ownerOfFunction(tree, node->name));
        if (!owner.empty()) owner += "::";
        functions.push_back({owner.append(name.text), name.offset, name.line});
    }
    return functions;
}

} // namespace palanca
