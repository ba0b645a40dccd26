#include "syntax/source/ZeroedMembers.h"

#include "syntax/tree/SyntaxTree.h"

#include <algorithm>
#include <set>

namespace palanca {

std::string withMembersZeroed(std::string_view source) {
    const SyntaxTree tree(source);
    const bool hasConstructor = std::ranges::any_of(tree.symbols(), [&tree](const Symbol& symbol) {
        return symbol.kind == Symbol::Kind::Function && tree[symbol.name] == symbol.owner;
    });
    // At most one member of a union may have a first value, even by way of a struct.
    if (!hasConstructor || std::ranges::count(tree.tokens(), "union", &Token::text) > 0)
        return std::string(source);

    std::set<std::string_view> plainTypes{"bool",  "char",   "short",  "int",      "long",
                                          "float", "double", "signed", "unsigned", "array",
                                          "Key",   "Wave",   "Align"};
    std::string zeroed;
    std::size_t copied = 0;
    for (const Symbol& symbol : tree.symbols()) {
        const SimpleType& type = symbol.type;
        const bool isAlias = symbol.kind == Symbol::Kind::Type && tree[symbol.name + 1] == "=";
        if (symbol.kind == Symbol::Kind::EnumValue ||
            (isAlias && plainTypes.contains(tree[symbol.name + 2].text)))
            plainTypes.insert(type.name);
        const bool isPlain =
            type.isPointer || plainTypes.contains(type.name) || type.name.ends_with("_t");
        if (symbol.kind != Symbol::Kind::Variable || symbol.owner.empty() || symbol.isStatic ||
            type.isReference || !isPlain || !among(tree[symbol.last + 1], "; ,"))
            continue;
        const std::size_t end = tree[symbol.last].end();
        zeroed.append(source.substr(copied, end - copied)).append("{}");
        copied = end;
    }
    return zeroed.append(source.substr(copied));
}

} // namespace palanca
