// Whole numbers that swallow decimals. Rows, levels and steps are divided so on purpose.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Uses.h"

#include <algorithm>
#include <cmath>

namespace palanca::mistakes {
namespace {

const Rule wholeDivision{
    "whole-division",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%1` is %3, because dividing whole numbers drops the decimals. Write `%2` to keep them."),
    {"game.speed = ⟦1/2⇒1.0/2⟧ * GRAVITY;", "game.speed = ⟦7 / 2⇒7.0 / 2⟧;",
     "game.speed = game.speed * 1/2 + (float)1/2 + 1/2.0 + 4/2 + 0/2; game.score = 7 / 2;"}};

const Rule wholeRatio{
    "whole-ratio",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "Both sides of `%1` are whole numbers, so the division drops its "
                                 "decimals: `2 / 3` gives 0. Write `%2` to keep them."),
    {"game.speed = ⟦game.score / MAX_LIVES⇒float(game.score) / MAX_LIVES⟧ * 100;",
     "float half = ⟦game.score / 2⇒float(game.score) / 2⟧; game.speed = half;",
     "game.score = (⟦game.score / game.laps.size()⇒…⟧) * 100;",
     "draw: canvas.box({0, 0, 200 * (⟦game.score / MAX_LIVES⇒…⟧), 8}, WHITE);",
     "game.timer += ⟦MAX_LIVES / 2⇒…⟧ * DT;", "draw: canvas.opacity(⟦game.score / MAX_LIVES⇒…⟧);",
     "int columns = 8; game.ball = {game.score % columns * 32, game.score / columns * 32};",
     "int lives = game.score; game.hero.x = ⟦lives / 3⇒float(lives) / 3⟧ * 100;",
     "game.speed = 100 + game.score / 10 * 20;",
     "int cell = 8; game.ball.x = game.score / cell * cell;",
     "game.score = game.score * 100 / MAX_LIVES;",
     "draw: canvas.text(game.score / 60, {0, 0}, 9, WHITE);"}};

const Rule decimalsInWhole{
    "decimals-in-whole",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "This goes into a whole number, which drops the decimals: `%1` "
                                 "becomes %2. To keep them, use `float` in place of `int`."),
    {"top: const int DRAG = ⟦0.5⇒…⟧;", "game.score += ⟦0.25⟧;", "game.score = game.score + ⟦0.5f⟧;",
     "top: const int DRAG = ⟦0.5⟧, LAPS = 3;", "int v = ⟦2.5 * 3⇒…⟧; game.score = v;",
     "game.score = ⟦(1 + 2) / 2.0⟧;",
     "game.score = 2.5 * 4; game.score = 0.1 * 30; game.score = MAX_LIVES * 0.5;",
     "top: const float STEP = 0.1; update: game.score += ⟦STEP⟧;",
     "top: void wait(int seconds) { markMoment(seconds); } update: wait(⟦1.5⟧);",
     "game.score *= 1.5; game.score = 2.0; game.score = int(2.5); game.score = game.speed * 0.5;"}};

const Rule decimalsFromWhole{
    "decimals-from-whole",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` is a whole number, so it drops its decimals after taking away %2: from "
                      "%3 it goes down to %4. To keep them, use `float` in place of `int`."),
    {"game.score -= ⟦0.5⟧;", "game.score = game.score - ⟦1.5⟧;", "game.score += ⟦-0.5⟧;",
     "game.score -= 2.0; game.speed -= 0.5;"}};

constexpr int longestSum = 32; // in tokens

/// What multiplies the quotient afterwards; empty if nothing does.
Expression multiplierOf(const Code& code, Expression quotient) {
    const Index op = code.operatorOver(quotient);
    if (code[op] != "*") return {};
    return op > quotient.last ? code.rightOf(op) : code.leftOf(op);
}

bool alsoTakesRemainder(const Code& code, Index slash) {
    const Expression bottom = code.rightOf(slash);
    return std::ranges::any_of(code.placesOf("%"), [&](Index sign) {
        return code.spellsTheSame(code.rightOf(sign), bottom);
    });
}

Finding ofLiterals(const Code& code, Index slash) {
    const Expression whole = code.withOperands(slash);
    const double top = code.numberOf(code.leftOf(slash)).value_or(0);
    const double bottom = code.numberOf(code.rightOf(slash)).value_or(0);
    if (bottom == 0 || std::fmod(top, bottom) == 0) return std::nullopt;
    if (std::abs(top) > std::abs(bottom) &&
        !(code.binding(whole.first - 1) == Binding::Assign &&
          isDecimal(code.typeWantedFor(whole))) &&
        !isDecimal(code.typeOf(multiplierOf(code, whole))))
        return std::nullopt;
    const std::string meant =
        code.spelling({whole.first, slash - 1}) + ".0" +
        code.spelling({slash - 1, whole.last}).substr(code[slash - 1].text.size());
    return code
        .problem(
            wholeDivision, whole,
            {code.quote(whole), textOf(meant), QString::number(std::trunc(top / bottom) + 0.0)})
        .fixedBy(meant);
}

bool wantsAFraction(const Code& code, Index slash) {
    const Expression whole = code.withOperands(slash);
    const Expression bottom = code.rightOf(slash);
    const Expression times = multiplierOf(code, whole);
    if (alsoTakesRemainder(code, slash) || code.spellsTheSame(times, bottom) ||
        isNamedLike(code, bottom, "per|por_|col|row|fila|cell|celda|tile|step|paso"))
        return false;
    const auto top = code.numberOf(code.leftOf(slash));
    const auto divisor = code.numberOf(bottom);
    if (top && divisor && (*divisor == 0 || std::fmod(*top, *divisor) == 0)) return false;
    if (top == 1 || code.firstIn(times, "DT") != none) return true;
    const bool isStored = code.binding(code.withParentheses(whole).first - 1) == Binding::Assign;
    if (isStored && isDecimal(code.typeWantedFor(whole))) return true;
    // A bar of health, which nobody wants in steps.
    if (!times.isEmpty() && isNamedLike(code, code.leftOf(slash), "lives|vida|health|salud"))
        return true;
    if (code[bottom.last].kind == Token::Kind::Number && code[bottom.last] != "100") return false;
    if (times.isEmpty()) return isDecimal(code.typeWantedFor(whole));
    return isNamedLike(code, bottom, "max|total") ||
           (code.numberOf(times) == 100 && divisor != 100) ||
           isDecimal(code.typeWantedFor(code.withOperands(code.operatorOver(whole))));
}

Finding division(const Code& code, Index slash) {
    const Expression top = code.leftOf(slash);
    const Expression bottom = code.rightOf(slash);
    if (!isWhole(code.typeOf(top)) || !isWhole(code.typeOf(bottom))) return std::nullopt;
    if (code.numberOf(top) && code.numberOf(bottom) && code[top.last].kind == Token::Kind::Number &&
        code[bottom.last].kind == Token::Kind::Number)
        return ofLiterals(code, slash);
    if (code.rootOf(top) != none || !wantsAFraction(code, slash)) return std::nullopt;
    const std::string meant =
        "float(" + code.spelling(code.withoutParentheses(top)) + ") / " + code.spelling(bottom);
    const Expression whole{top.first, bottom.last};
    return code.problem(wholeRatio, whole, {code.quote(whole), textOf(meant).simplified()})
        .fixedBy(meant);
}

/// Of numbers that are written out. A share of a whole constant is rounded on purpose.
std::optional<double> workedOut(const Code& code, Expression value) {
    value = code.withoutParentheses(value);
    const Index op = code.rootOf(value);
    if (op == none) {
        const std::optional<double> number = code.numberOf(value);
        const bool isAWholeConstant =
            number && code[value.last].isWord() && *number == std::trunc(*number);
        return isAWholeConstant ? std::nullopt : number;
    }
    const auto left = workedOut(code, {value.first, op - 1});
    const auto right = workedOut(code, {op + 1, value.last});
    if (!left || !right) return std::nullopt;
    if (code[op] == "+") return *left + *right;
    if (code[op] == "-") return *left - *right;
    if (code[op] == "*") return *left * *right;
    if (code[op] != "/" || *right == 0) return std::nullopt;
    return isWhole(code.typeOf(value)) ? std::trunc(*left / *right) : *left / *right;
}

/// The addition that this value is the whole step of.
std::optional<Addition> additionOf(const Code& code, Expression value) {
    const Index sign = value.first - 1;
    const auto added =
        additionAt(code, code.binding(sign) == Binding::Sum ? code.leftOf(sign).first - 1 : sign);
    return added && added->step == value ? added : std::nullopt;
}

Finding fraction(const Code& code, Expression value) {
    if (value.isEmpty() || value.last - value.first > longestSum) return std::nullopt;
    const std::optional<double> number = workedOut(code, value);
    if (!number || std::abs(*number - std::round(*number)) < 1e-9 ||
        !isDecimal(code.typeOf(value)) || code.declaredAt(value.last) ||
        among(code[value.first - 1], "*= /="))
        return std::nullopt;
    const std::optional<Addition> added = additionOf(code, value);
    const SimpleType wanted = added ? code.typeOf(added->target) : code.typeWantedFor(value);
    // A colour has a note of its own, and the API's parameters are not the learner's to change.
    const Index open = code.parent(value.first);
    if (!isWhole(wanted) ||
        (!code.isInBlock(value.first) && !code.isHeader(open) && !code.own(open - 1)))
        return std::nullopt;
    if (added && added->subtracts == (*number > 0)) {
        const double amount = std::abs(*number);
        return code.problem(decimalsFromWhole, value,
                            {code.quote(added->target), QString::number(amount),
                             QString::number(std::ceil(amount) + 2), "2"});
    }
    const Problem problem = code.problem(
        decimalsInWhole, value, {code.quote(value), QString::number(std::trunc(*number) + 0.0)});
    const Symbol* variable =
        code[value.first - 1] == "=" ? code.declaredAt(value.first - 2) : nullptr;
    return variable ? asFloat(code, *variable, problem) : problem;
}

} // namespace

Finding findLostDecimals(const Code& code, Index at) {
    if (code[at] == "/" && code.binding(at) == Binding::Product)
        if (Finding found = division(code, at)) return found;
    if (code.binding(at) >= Binding::Sum) return fraction(code, code.withOperands(at));
    if (code[at].kind != Token::Kind::Number && !code[at].isWord()) return std::nullopt;
    const bool isNegative = code[at - 1] == "-" && code.binding(at - 1) == Binding::None;
    return fraction(code, {isNegative ? at - 1 : at, at});
}

} // namespace palanca::mistakes
