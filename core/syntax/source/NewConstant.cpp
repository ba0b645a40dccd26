#include "syntax/source/NewConstant.h"

#include "runtime/numbers/Numbers.h"
#include "syntax/source/Constants.h"
#include "syntax/tree/SyntaxTree.h"

#include <algorithm>
#include <cctype>

namespace palanca {
namespace {

bool isNameCharacter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// Up to its semicolon.
std::string constantDeclaration(std::string_view source, const WrittenNumber& number,
                                const std::string& name) {
    const bool isWhole = !number.hasPoint && number.suffix.find_first_of("eE") == std::string::npos;
    const bool isFloat = number.suffix.find_first_of("fF") != std::string::npos;
    return std::string(isWhole   ? "const int "
                       : isFloat ? "const float "
                                 : "const double ") +
           name + " = " + std::string(source.substr(number.span.offset, number.span.length)) + ';';
}

/// A slider keeps the range that it is given, and steps as finely as the number was written.
std::string rangeCommentFor(const Constant& constant, int decimals) {
    const Range range = constant.range();
    const auto spelled = [wanted = std::size_t(std::max(decimals, range.decimals))](double end) {
        std::string text = formatNumber(end);
        if (wanted == 0 || text.find('e') != std::string::npos) return text;
        if (text.find('.') == std::string::npos) text += '.';
        return text.append(wanted - std::min(wanted, text.size() - text.find('.') - 1), '0');
    };
    return " // [" + spelled(range.min) + ".." + spelled(range.max) + "]";
}

/// The start of the line after the last constant above the number, or else after the includes.
std::size_t placeForConstant(const SyntaxTree& tree, std::size_t number) {
    const std::string_view source = tree.source();
    std::size_t place = source.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const auto consider = [&](const Token& last) {
        const std::size_t end = source.find('\n', last.end());
        const std::string_view rest = source.substr(last.end(), end - last.end());
        const std::size_t more = rest.find_first_not_of(" \t\r");
        const bool endsLine = more == std::string_view::npos || rest.substr(more).starts_with("//");
        if (end < number && endsLine && !last.conditional) place = end + 1;
    };
    for (const Token& token : tree.allTokens())
        if (token.offset < tree[0].offset && token.text.starts_with("#include")) consider(token);
    for (const Constant& constant : findConstants(source))
        if (const Node* declaration = tree.declarationAt(tree.at(constant.nameOffset)))
            consider(tree[declaration->last]);
    return place;
}

/// speedY gives SPEED_Y.
std::string inCapitals(std::string_view word) {
    std::string name;
    char before = '_';
    for (const char letter : word) {
        if (!isNameCharacter(letter)) continue;
        if (letter >= 'A' && letter <= 'Z' && before >= 'a' && before <= 'z') name += '_';
        if (letter != '_' || !name.empty()) name += char(std::toupper(letter));
        before = letter;
    }
    return name;
}

} // namespace

NamingObstacle obstacleToNaming(std::string_view source, const WrittenNumber& number) {
    const auto [offset, length] = number.span;
    for (const Constant& constant : findConstants(source))
        if (constant.literal.offset + constant.literal.length == offset + length)
            return NamingObstacle::HasSlider;
    const LinkedTokens code(source);
    const bool isInMacro = code[code.at(offset + length - 1)].end() != offset + length;
    const bool hasType = number.suffix.find_first_of("uUlL") == std::string::npos &&
                         !findConstants(constantDeclaration(source, number, "A")).empty();
    return isInMacro || !hasType ? NamingObstacle::NoSlider : NamingObstacle::None;
}

bool isFreeName(std::string_view source, std::string_view name) {
    if (!std::ranges::all_of(name, isNameCharacter) || !LinkedTokens(name).isName(0) ||
        name.starts_with('_'))
        return false;
    return std::ranges::none_of(tokenize(source), [name](const Token& token) {
        if (token.kind != Token::Kind::Directive) return token == name;
        return std::ranges::count(tokenize(token.text.substr(1)), name, &Token::text) > 0;
    });
}

std::string suggestedName(std::string_view source, const WrittenNumber& number) {
    const SyntaxTree tree(source);
    const Index first = tree.at(number.span.offset);
    const Node* function = tree.around(first, Node::Kind::Function);
    std::string name;
    if (among(tree[first - 1], "= += -= *= /= == != < > <= >=") && tree.isName(first - 2))
        name = inCapitals(tree[first - 2].text);
    else if (function && function->name != none)
        name = inCapitals(tree.nameOf(*function)) + "_AMOUNT";
    if (!isFreeName({}, name)) name = "AMOUNT";
    std::string free = name;
    for (int count = 2; !isFreeName(source, free); count++)
        free = name + '_' + std::to_string(count);
    return free;
}

std::string withNamedConstant(std::string_view source, const WrittenNumber& number,
                              const std::string& name) {
    std::string line = constantDeclaration(source, number, name);
    line += rangeCommentFor(findConstants(line).front(), number.decimals) + '\n';
    const auto [offset, length] = number.span;
    const bool touchesWord = offset > 0 && isNameCharacter(source[offset - 1]);
    return std::string(source)
        .replace(offset, length, touchesWord ? ' ' + name : name)
        .insert(placeForConstant(SyntaxTree(source), offset), line);
}

} // namespace palanca
