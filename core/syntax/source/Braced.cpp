#include "syntax/source/Braced.h"

#include <algorithm>
#include <set>

namespace palanca {
namespace {

/// What follows `static const Type`, without its semicolon.
TokenSpan declaratorsOfType(TokenSpan tokens, std::string_view type) {
    bool isConstant = false;
    bool hasType = false;
    for (; !tokens.empty(); tokens = tokens.subspan(1)) {
        if (tokens[0] == type)
            hasType = true;
        else if (tokens[0] == "const" || tokens[0] == "constexpr")
            isConstant = true;
        else if (tokens[0] != "static" && tokens[0] != "inline")
            break;
    }
    if (!isConstant || !hasType || tokens.empty() || tokens.back() != ";") return {};
    return tokens.first(tokens.size() - 1);
}

void readBracedDeclarator(TokenSpan tokens, std::string_view type,
                          std::vector<BracedConstant>& found) {
    if (tokens.size() < 3 || !tokens[0].isWord()) return;
    const std::string name(tokens[0].text);
    const bool isArray = tokens[1] == "[";
    TokenSpan value = tokens.subspan(isArray ? closingBracket(tokens, 1) + 1 : 1);
    if (!value.empty() && value[0] == "=") {
        value = value.subspan(1);
        if (!value.empty() && value[0] == "(") return; // the comma operator, not a constructor
    }
    const std::vector<TokenSpan> parts = bracedParts(value, type);
    if (!isArray) return found.push_back({name, tokens[0].line, parts});
    for (std::size_t i = 0; i < parts.size(); i++) {
        std::vector<TokenSpan> item = bracedParts(parts[i], type);
        if (item.empty()) continue;
        found.push_back({name + '[' + std::to_string(i) + ']', parts[i][0].line, std::move(item)});
    }
}

} // namespace

std::vector<BracedConstant> findBracedConstants(const SyntaxTree& tree, std::string_view type) {
    std::vector<BracedConstant> found;
    for (const Node* declaration : tree.declarations())
        for (const TokenSpan declarator :
             splitAtCommas(declaratorsOfType(tree.tokensOf(*declaration), type)))
            readBracedDeclarator(declarator, type, found);
    std::set<std::string> names;
    std::erase_if(found, [&names](const BracedConstant& constant) {
        return constant.parts.empty() || !names.insert(constant.name).second;
    });
    return found;
}

std::vector<TokenSpan> bracedParts(TokenSpan value, std::string_view type) {
    if (!value.empty() && value[0] == type) value = value.subspan(1);
    if (value.size() < 3 || closingBracket(value, 0) != value.size() - 1) return {};
    const bool isEnclosed = (value.front() == "{" && value.back() == "}") ||
                            (value.front() == "(" && value.back() == ")");
    if (!isEnclosed) return {};
    return splitAtCommas(value.subspan(1, value.size() - 2));
}

std::vector<TokenSpan> splitAtCommas(TokenSpan tokens) {
    std::vector<TokenSpan> parts;
    for (std::size_t start = 0; start < tokens.size();) {
        std::size_t end = start;
        for (; end < tokens.size() && tokens[end] != ","; end++)
            if (tokens[end].opensBracket()) end = closingBracket(tokens, end);
        parts.push_back(tokens.subspan(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::optional<std::string_view> plainString(TokenSpan tokens) {
    if (tokens.size() != 1) return std::nullopt;
    const std::string_view text = tokens[0].text;
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"') ||
        text.find('\\') != std::string_view::npos)
        return std::nullopt;
    return text.substr(1, text.size() - 2);
}

} // namespace palanca
