// Sums and conditions written as they are on paper.
#include "compile/mistakes/Mistakes.h"

#include <QRegularExpression>

namespace palanca::mistakes {
namespace {

const Rule missingTimes{
    "missing-times",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "C++ multiplies only where there is a `*`. Write `%1`."),
    {"int n = 2; game.score = ⟦3n⇒3 * n⟧;", "game.speed = ⟦0.5GRAVITY⇒0.5 * GRAVITY⟧;",
     "game.score = ⟦2(⇒2 * (⟧game.score + 1);",
     "game.speed = (game.speed + 1⟦)(⇒) * (⟧game.speed - 1);"}};

const Rule badNumber{
    "bad-number",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "C++ cannot read `%1` as a number. A number has only digits and "
                                 "at most one dot, with no unit after it."),
    {"game.speed = ⟦20px→20⟧;", "game.speed = ⟦1.000.000→1000000⟧;", "game.speed = ⟦2f→2.0f⟧;"}};

const Rule leadingZero{"leading-zero",
                       Rule::Refused,
                       QT_TRANSLATE_NOOP("Problem", "A whole number that starts with 0 is read in "
                                                    "base eight, which has no 8 or 9. Write `%1`."),
                       {"game.score = ⟦09⇒9⟧;", "draw: canvas.clear({⟦080⇒80⟧, 0, 0});"}};

const Rule splitCondition{
    "split-condition",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem", "The whole condition goes inside one pair of parentheses: `%1 ((…) %2 (…))`."),
    {"if (input.up.held) ⟦&&⇒…⟧ (game.score < 5) { game.score++; }",
     "while (game.score > 9) ⟦||⇒…⟧ (game.score < 0) game.score = 0;",
     "if (game.score + 1) ⟦>⟧ 3 { game.score++; }"}};

const Rule notAssignable{
    "not-assignable",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` is a result, not a variable, so it cannot be changed. The variable "
                      "that changes goes alone on the left of `=`, as in `x = x + 1;`"),
    {"⟦game.score + 1→game.score⟧ = game.score + 1;", "⟦3⟧ = game.score;",
     "⟦game.hero.right()⟧ = 640;", "⟦game.laps.size()⟧++;"}};

Finding oddNumber(const Code& code, Index at) {
    static const QRegularExpression valid(
        R"(^(0[xXbB].*|[\d']+[uUlL]*|(\d*\.\d*|[\d.]+[eE][-+]?\d+)[fFlL]?)$)");
    static const QRegularExpression product(R"(^(\d+(?:\.\d+)?)([^\d.].*)$)");
    static const QRegularExpression octal(R"(^0+(\d*[89]\d*)$)");
    const QString typed = code.quote(at);
    if (const QString meant = octal.match(typed).captured(1); !meant.isEmpty())
        return code.problem(leadingZero, at, {meant}).fixedBy(meant.toStdString());
    if (typed.contains(valid)) return std::nullopt;
    if (code.isType(at - 1)) return badName(code, {at, at});
    const QRegularExpressionMatch parts = product.match(typed);
    const std::string name = parts.captured(2).section('.', 0, 0).toStdString();
    if (code.symbolsNamed(name).empty() && name != "DT")
        return code.problem(badNumber, at, {typed});
    const QString meant = parts.captured(1) + " * " + parts.captured(2);
    return code.problem(missingTimes, at, {meant}).fixedBy(meant.toStdString());
}

Finding sideBySide(const Code& code, Index open) {
    const Index left = open - 1;
    const bool isGroup = code[left] == ")" && !code[code.partner(left) - 1].isWord() &&
                         !code.isType(code.partner(left) + 1);
    if (code[open] != "(" || (!isGroup && code[left].kind != Token::Kind::Number))
        return std::nullopt;
    return code
        .problem(missingTimes, Expression{left, open},
                 {(isGroup ? "(…)" : code.quote(left)) + " * (…)"})
        .fixedBy(code.spelling({left, left}) + " * (");
}

Finding afterHeading(const Code& code, Index op) {
    const Index open = code.partner(op - 1);
    if (!code.isHeader(open) || !among(code[op], "&& || and or == != < > <= >="))
        return std::nullopt;
    const Problem problem =
        code.problem(splitCondition, op, {code.quote(open - 1), code.quote(op)});
    Index last = op - 1;
    while (among(code[last + 1], "&& || and or") && code[last + 2] == "(" &&
           code.partner(last + 2) != none)
        last = code.partner(last + 2);
    return last < op ? problem
                     : problem.fixedBy(
                           code.replace({open, last}, '(' + code.spelling({open, last}) + ')'));
}

Finding changedResult(const Code& code, Index op) {
    if (code.binding(op) == Binding::Assign && code.isInBlock(op)) {
        const Expression left = code.leftOf(op);
        if (code.declaredAt(left.last) || (code.isChain(left) && code[left.last] != ")"))
            return std::nullopt;
        return code.problem(notAssignable, left, {code.quote(left)});
    }
    if (!among(code[op], "++ --") ||
        (code[op - 1] != ")" && code[op - 1].kind != Token::Kind::Number))
        return std::nullopt;
    return code.problem(notAssignable, code.leftOf(op), {code.quote(code.leftOf(op))});
}

} // namespace

Finding explainArithmetic(const Code& code, const Diagnostic& error) {
    if (error.inHeader) return std::nullopt;
    const Expression line = tokensAround(code, error);
    const bool isOfACall = error.says("used as a function|is not a function");
    const bool isOfAChange = error.says("lvalue required as (left|increment|decrement)|expression "
                                        "is not assignable|cast is illegal");
    for (Index i = line.first; i <= line.last; i++) {
        Finding found =
            code[i].kind == Token::Kind::Number ? oddNumber(code, i) : afterHeading(code, i);
        if (!found && isOfACall) found = sideBySide(code, i);
        if (!found && isOfAChange) found = changedResult(code, i);
        // These slips build with some types, and are errors with others.
        if (!found && code[i] == "^" && error.says("operands|operator"))
            found = findOperatorSlip(code, i);
        if (!found && (code[i] == "+" ? error.says("invalid operands")
                                      : code[i].kind == Token::Kind::Quoted &&
                                            error.says("const char ?\\*|matching")))
            found = findValueSlip(code, i);
        if (found) return found;
    }
    return std::nullopt;
}

} // namespace palanca::mistakes
