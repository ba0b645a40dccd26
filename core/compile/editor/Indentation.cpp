#include "compile/editor/Indentation.h"

#include "syntax/tree/Tokens.h"

#include <algorithm>

namespace palanca {
namespace {

/// What is between one pair of brackets, or the whole file.
struct Nesting {
    int statementIndent = 0; ///< of the line on which its latest statement began
    int headIndent = 0;      ///< of the line with that statement's latest `for`, `while` or `if`
    bool hasStatement = false;
    bool inStatement = false;
    bool isBlock = true;
};

int indentOfLineAt(std::string_view source, std::size_t offset) {
    int columns = 0;
    for (const char letter : source.substr(source.rfind('\n', offset) + 1)) {
        if (letter != ' ' && letter != '\t') break;
        columns += letter == ' ' ? 1 : indentWidth - columns % indentWidth;
    }
    return columns;
}

std::vector<Nesting> nestingAfter(std::string_view source, const std::vector<Token>& code) {
    std::vector<Nesting> open(1);
    for (const Token& token : code) {
        if (token == "}")
            while (!open.back().isBlock) open.pop_back(); // a forgotten ) ends with its block
        const bool closesBlock = token == "}" && open.size() > 1;
        if (closesBlock || ((token == ")" || token == "]") && !open.back().isBlock)) {
            open.pop_back();
            open.back().inStatement = !closesBlock;
            continue;
        }
        Nesting& here = open.back();
        if (token == ";" || token == ",") {
            here.inStatement = here.inStatement && token == ",";
            continue;
        }
        if (!here.inStatement) here.statementIndent = indentOfLineAt(source, token.offset);
        if (!here.inStatement || token == "for" || token == "while" || token == "if")
            here.headIndent = indentOfLineAt(source, token.offset);
        here.hasStatement = here.inStatement = true;
        if (token.opensBracket()) open.push_back({.isBlock = token == "{"});
    }
    return open;
}

} // namespace

int indentationFor(std::string_view above, std::string_view line) {
    const std::vector<Token> code = codeTokens(tokenize(above));
    if (code.empty()) return 0;
    const std::vector<Nesting> open = nestingAfter(above, code);
    const Nesting& here = open.back();
    const int outer = open.size() > 1 ? open[open.size() - 2].statementIndent : 0;

    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    if (line.starts_with('}')) return outer;
    if (line.starts_with('{') && here.inStatement && code.back() != ",")
        return here.statementIndent;
    if (code.back() == "," && code.back().offset > 0) // the items of a list line up
        return std::max(indentOfLineAt(above, code.back().offset), outer + indentWidth);
    if (!here.hasStatement || !here.isBlock) return outer + indentWidth;
    // Each loop or condition without braces goes one further.
    if (here.inStatement && code.back() == ")") return here.headIndent + indentWidth;
    return here.statementIndent + (here.inStatement ? indentWidth : 0);
}

} // namespace palanca
