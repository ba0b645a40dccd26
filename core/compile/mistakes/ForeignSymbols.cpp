// Signs from other languages, and signs of C++ that are typed a little wrong.
#include "compile/mistakes/Mistakes.h"

#include <QRegularExpression>

namespace palanca::mistakes {
namespace {

const Rule wrongSpelling{
    "misspelled-symbol",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "C++ writes this as `%1`, not `%2`."),
    {"if (game.score ⟦===⇒==⟧ 3) game.score = 0;", "if (game.score ⟦!==⇒!=⟧ 3) game.score = 0;",
     "if (game.score ⟦<>⇒!=⟧ 3) game.score = 0;", "if (game.score ⟦=>⇒>=⟧ 3) game.score = 0;",
     "if (game.score ⟦< =⇒<=⟧ 3) game.score = 0;", "game.score ⟦:=⇒=⟧ 3;", "game.score ⟦=*⇒*=⟧ 3;",
     "game.scene = Scene⟦.⇒::⟧Play;", R"(if (input.up.held == ⟦"true"⇒true⟧) game.score++;)"}};

const Rule starsAsPower{
    "stars-as-power",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem",
        "C++ has no `**` for powers. Multiply, as in `x * x`, or use `pow(x, n)` from `<cmath>`."),
    {"game.score = game.score ⟦**→*⟧ 2;", "game.speed = 2⟦**→*⟧game.speed;"}};

const Rule slashesAsDivision{
    "slashes-as-division",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "In C++ `//` starts a comment, so the rest of this line is left out. To "
                      "divide, write one `/`: between whole numbers it drops the decimals."),
    {"game.score = 7 ⟦//⇒/⟧ 2;", "if (game.score ⟦//⇒/⟧ 2 > 3) {\n        game.speed = 0;\n    }",
     "game.score = 7; // 2;"}};

const Rule squareList{
    "square-list",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "In C++ a list of values goes between braces, not square brackets: `%1`."),
    {"int marks[3] = ⟦[1, 2, 3]⇒{1, 2, 3}⟧; game.score = marks[0];", "game.ball = ⟦[0, 5]⇒{0, 5}⟧;",
     "draw: canvas.circle(⟦[game.speed, 5]⇒{game.speed, 5}⟧, 4, WHITE);"}};

const Rule roundList{
    "round-list",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem",
        "In C++ the parts of a point, a box or a colour go between braces, not parentheses: `%1`."),
    {"draw: canvas.circle(⟦(100, 100)⇒{100, 100}⟧, 10, WHITE);",
     "draw: canvas.box(⟦(10,10,50,50)⇒{10,10,50,50}⟧, WHITE);",
     "game.ball = ⟦(320, 180)⇒{320, 180}⟧;",
     "draw: canvas.circle({9, 9}, 10, ⟦(255, 0, 0)⇒{255, 0, 0}⟧);"}};

const Rule arrowFunction{
    "arrow-function",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "C++ has no `=>` for functions. Write one with its types, outside "
                                 "any other: `int twice(int n) { return n * 2; }`"),
    {"game.laps.removeIf((lap) ⟦=>⟧ lap > 2);",
     "game.laps.removeIf([](int lap) { return lap > 2; });"}};

const Rule colonForBraces{
    "colon-for-braces",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "In C++ no `:` follows `%1`. What belongs to it goes between `{` and `}`."),
    {"if (game.score > 3)⟦:→⟧\n        game.score = 0;",
     "if (input.up.held) {} else⟦:→⟧ game.score++;"}};

/// A comment that cuts an unfinished statement short, and holds the rest of it.
Finding divisionAsComment(const Code& code, const Diagnostic& error) {
    static const QRegularExpression rest(
        R"(^//\s*\d+\s*$|^//\s*[\w.(]+(\s*[-+*/%<>=!&|,()]+\s*[\w.]*)*\s*(;|\)\s*\{)\s*(//.*)?$)");
    const Index at = code.at(error.line, error.column);
    for (const Token& comment : code.allTokens()) {
        if (comment.kind != Token::Kind::Comment || comment.line > error.line) continue;
        const Index before = code.at(comment.offset);
        if (code[before].line == comment.line && code[before + 2].line >= code[at].line &&
            code.endsValue(before) && !code.isHeader(code.partner(before)) &&
            textOf(comment.text).left(200).contains(rest))
            return code.problem(slashesAsDivision, TextSpan{comment.offset, 2}).fixedBy("/");
    }
    return std::nullopt;
}

Finding pairOfSigns(const Code& code, Index i) {
    static constexpr std::pair<std::string_view, const char*> pairs[] = {
        {"===", "=="}, {"!==", "!="}, {"<>", "!="},  {"=>", ">="},  {"=<", "<="},
        {":=", "="},   {"=/", "/="},  {"= =", "=="}, {"! =", "!="}, {"< =", "<="},
        {"> =", ">="}, {"+ =", "+="}, {"- =", "-="}, {"& &", "&&"}, {"| |", "||"}};
    if (!code.endsValue(i - 1) || code.isType(i - 1)) return std::nullopt;
    const std::string typed = code.spelling({i, i + 1});
    if (typed == "=>" &&
        (code[i + 2] == "{" ||
         (code[i - 1] == ")" && among(code[code.partner(i - 1) - 1], "= ("))) &&
        !code.isHeader(code.parent(i)))
        return code.problem(arrowFunction, Expression{i, i + 1});
    for (const auto& [wrong, meant] : pairs)
        if (typed == wrong) return misspelledSymbol(code, {i, i + 1}, meant);
    if (code[i + 1] != "*" || code.typeOf(code.chainAround(i + 2)).isPointer) return std::nullopt;
    if (typed == "**") return code.problem(starsAsPower, Expression{i, i + 1});
    return typed == "=*" ? Finding(misspelledSymbol(code, {i, i + 1}, "*=")) : std::nullopt;
}

Finding listInSquares(const Code& code, Index open) {
    const Index close = code.partner(open);
    if (code[open] != "[" || !among(code[open - 1], "= ( , return") ||
        !among(code[close + 1], "; , )"))
        return std::nullopt;
    QString meant = textOf(code.spelling({open, close}));
    for (Index i = close; i >= open; i--)
        if (const Index opener = std::min(i, code.partner(i));
            code[opener] == "[" && !code.endsValue(opener - 1))
            meant[textOf(
                      code.source().substr(code[open].offset, code[i].offset - code[open].offset))
                      .size()] = i == opener ? '{' : '}';
    return code
        .problem(squareList, Expression{open, close},
                 {meant.size() > 40 ? "{…}" : meant.simplified()})
        .fixedBy(meant.toStdString());
}

Finding listInParentheses(const Code& code, Index open) {
    const Expression whole{open, code.partner(open)};
    if (code[open] != "(" || !among(code[open - 1], "= += -= ( , return") ||
        !among(code[whole.last + 1], "; , )") || code.itemsOf(open).size() < 2 ||
        isNumber(code.typeWantedFor(whole)))
        return std::nullopt;
    const Expression parts{open + 1, whole.last - 1};
    return code.problem(roundList, whole, {'{' + code.quote(parts) + '}'})
        .fixedBy('{' + code.spelling(parts) + '}');
}

Finding quotedTruth(const Code& code, Index i) {
    if (!among(code[i], "\"true\" \"false\"") || code.binding(i - 1) != Binding::Equality ||
        code.typeOf(code.leftOf(i - 1)).name != "bool")
        return std::nullopt;
    return misspelledSymbol(code, {i, i}, code[i].text[1] == 't' ? "true" : "false");
}

} // namespace

Problem misspelledSymbol(const Code& code, Expression typed, const std::string& meant) {
    return code.problem(wrongSpelling, typed, {textOf(meant), code.quote(typed)}).fixedBy(meant);
}

Finding explainForeignSymbol(const Code& code, const Diagnostic& error) {
    if (error.inHeader) return std::nullopt;
    if (Finding found = divisionAsComment(code, error)) return found;
    const Expression line = tokensAround(code, error);
    for (Index i = line.first; i <= line.last; i++) {
        if (Finding found = pairOfSigns(code, i)) return found;
        if (Finding found = listInSquares(code, i)) return found;
        if (Finding found = listInParentheses(code, i)) return found;
        if (Finding found = quotedTruth(code, i)) return found;
        if (code[i] != ":") continue;
        if (code[i - 1] == "else") return code.problem(colonForBraces, i, {"else"});
        if (const Index open = code.partner(i - 1); code.isHeader(open))
            return code.problem(colonForBraces, i, {code.quote(open - 1) + " (…)"});
    }
    return std::nullopt;
}

} // namespace palanca::mistakes
