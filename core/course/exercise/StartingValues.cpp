#include "course/exercise/StartingValues.h"

#include "runtime/numbers/Numbers.h"
#include "syntax/tree/SyntaxTree.h"

namespace palanca {

std::optional<std::string> withStartingValue(const std::string& source, const Assignment& value) {
    const SyntaxTree tree(source);
    for (const Symbol* symbol : tree.symbolsNamed(value.name)) {
        if (symbol->kind != Symbol::Kind::Variable || symbol->scope != none || symbol->type.isConst)
            continue;
        const TokenSpan tokens = tree.tokensOf(*tree.declarationAt(symbol->name));
        const std::size_t from = tree[symbol->name].end();
        for (std::size_t at = 0; at < tokens.size(); at++) {
            if (tokens[at].offset >= from && (tokens[at] == "," || tokens[at] == ";"))
                return std::string(source).replace(from, tokens[at].offset - from,
                                                   " = " + formatNumber(value.value));
            if (tokens[at].opensBracket()) at = closingBracket(tokens, at);
        }
    }
    return std::nullopt;
}

} // namespace palanca
