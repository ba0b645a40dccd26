// Signs that mean one thing at school and another in C++.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Uses.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule chainedComparison{
    "chained-comparison",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "C++ works out `%1` first, and then compares its answer, 0 or 1, "
                                 "with `%2`. To test both things, write `%3`."),
    {"if (⟦0 < game.ball.x < 10⇒0 < game.ball.x && game.ball.x < 10⟧) game.score++;",
     "bool mid = ⟦9 >= game.score + 1 >= 3⇒…⟧; game.score = mid;",
     "if (⟦game.score == game.laps.size() == 3⇒…⟧) game.score++;",
     "if ((game.speed < 0) == (game.ball.x < 0)) game.score++;",
     "if (game.score == 3 == false) game.score = game.score >> 1 > 2;"}};

const Rule valueAsCondition{
    "value-as-condition",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`%1` is not compared with anything here: by itself it counts as "
                                 "true, unless it is 0. Write each comparison in full: `%2`."),
    {"if (game.score == 1 || ⟦2⇒game.score == 2⟧) game.speed = 0;",
     "if (game.score != 1 and ⟦MAX_LIVES⇒game.score != MAX_LIVES⟧) game.speed = 0;",
     "if (game.score == (1 || ⟦2⟧)) game.speed = 0;",
     R"(top: enum Side { Near, Far }; bool known(Side side) { return side == Near || ⟦Far⇒side == Far⟧; })",
     "top: const bool CHEAT = false; update: if (game.score == 1 || CHEAT) game.speed = 0;",
     "if (game.score > 1 && MAX_LIVES) game.speed = 0;",
     "if (game.score == 1 || 2 < game.speed) game.speed = 0;"}};

const Rule valueWronglyJoined{
    "value-wrongly-joined",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` is not compared with anything here. Write each comparison in full, and "
                      "join them with `%3`, or the answer will always be the same: `%2`."),
    {"if (game.score != 1 ⟦|| 2⇒&& game.score != 2⟧) game.speed = 0;",
     "if (game.score == 1 ⟦and 2⇒or game.score == 2⟧) game.speed = 0;",
     "if (input.up.held && game.score == 1 ⟦&& 2⟧) game.speed = 0;",
     "if (game.score != 1 ⟦|| 2⟧ || input.up.held) game.speed = 0;",
     "if (game.score != (1 ⟦|| 2⟧)) game.speed = 0;"}};

const Rule alwaysTheSame{
    "wrong-link",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`%1` cannot be both `%2` and `%3`, so this always gives the same "
                                 "answer. Join the two comparisons with `%4`."),
    {"if (game.score != 1 ⟦||→&&⟧ game.score != 2) game.speed = 0;",
     "if (game.score == 1 ⟦&&→||⟧ game.score == 2) game.speed = 0;",
     "if (game.score != 1 || game.speed != 2) game.speed = 0;"}};

const Rule deniedTooSoon{
    "denied-too-soon",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`!` takes only `%1`, and makes it 0 or 1 before it is compared. "
                                 "To deny the whole comparison, write `%2`."),
    {"if (⟦!game.score == 3⇒!(game.score == 3)⟧) game.speed = 0;",
     "if (!input.up.held == input.down.held) game.speed = 0;"}};

const Rule swappedSigns{
    "swapped-signs",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`=%1` throws the old value away, and stores `%2` in its place. "
                                 "To count on from the old value, write `%1=`."),
    {"game.score ⟦=+⇒+=⟧ 1;", "game.score⟦=+⇒+=⟧10;", "game.score ⟦=-⇒-=⟧ 1;",
     "game.ball.x⟦=-⇒-=⟧SPEED*DT;",
     "if (input.left.held) game.score=-1; if (input.right.held) game.score=+1;",
     "game.score = +1; game.score=-1; game.score =-1; game.speed =- game.speed;"}};

const Rule caretAsPower{
    "caret-as-power",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "In C++ `^` is not a power: it mixes the bits of whole numbers, so `3 ^ 2` "
                      "is 1. Multiply, as in `x * x`, or use `pow(x, n)` from `<cmath>`."),
    {"game.score = 3 ⟦^⟧ 2;", "game.score = 2 ⟦^⟧ game.score;", "game.score = game.score⟦^⟧2 + 1;",
     "fails: game.speed = game.speed ⟦^⟧ 2;", "game.score = game.score ^ 1;",
     "game.score = (game.score ^ 0x55) ^ (game.score >> 3);",
     "if (input.left.held ^ input.right.held) game.score++;"}};

Finding denied(const Code& code, Index op) {
    const Expression whole = code.withOperands(op);
    const Expression value{whole.first + 1, op - 1};
    if (!isNumber(code.typeOf(value)) || !isNumber(code.typeOf(code.rightOf(op))))
        return std::nullopt;
    const std::string meant = "!(" + code.spelling({value.first, whole.last}) + ')';
    return code.problem(deniedTooSoon, whole, {code.quote(value), textOf(meant).simplified()})
        .fixedBy(meant);
}

Finding chained(const Code& code, Index op) {
    const Expression left = code.leftOf(op);
    if (among(code[left.first], "! not") && code.rootOf(left) == none) return denied(code, op);
    const Expression right = code.rightOf(op);
    const Index inner = code.rootOf(left);
    if (code.binding(inner) != code.binding(op) || right.isEmpty() ||
        code.typeOf(right).name == "bool")
        return std::nullopt;
    const Expression middle{inner + 1, op - 1};
    const std::string meant =
        code.spelling(left) + " && " + code.spelling({middle.first, right.last});
    const Problem problem =
        code.problem(chainedComparison, Expression{left.first, right.last},
                     {code.quote(left), code.quote(right), textOf(meant).simplified()});
    const bool mayRepeat = code.firstIn(middle, "++ -- randomInt randomBetween rand") == none;
    return mayRepeat ? problem.fixedBy(meant) : problem;
}

/// A value is equal to one of several, or different from all of them.
std::string linkBetween(const Code& code, Index test, Index written) {
    if (code.binding(test) != Binding::Equality) return code.spelling({written, written});
    if (code[written].isWord()) return code[test] == "==" ? "or" : "and";
    return code[test] == "==" ? "||" : "&&";
}

/// `first` is the comparison that should come before `op`, and `test` is its sign.
Problem writtenInFull(const Code& code, Index op, Index test, const QString& first) {
    const Expression value = code.rightOf(op);
    const std::string link = linkBetween(code, test, op);
    const std::string second =
        code.spelling({code.leftOf(test).first, test}) + ' ' + code.spelling(value);
    const QStringList details{code.quote(value),
                              first + ' ' + textOf(link + ' ' + second).simplified()};
    const Expression left = code.leftOf(op);
    const bool isMendable = code.binding(test) == Binding::Equality && left.holds(test);
    if (code[op] == link) {
        const Problem problem = code.problem(valueAsCondition, value, details);
        return isMendable ? problem.fixedBy(second) : problem;
    }
    const Problem problem = code.problem(valueWronglyJoined, Expression{op, value.last},
                                         details + QStringList{textOf(link)});
    // Another link would group any further clauses in another way.
    const bool isAlone = code.rootOf(code.withoutParentheses(left)) == test &&
                         code.binding(left.first - 1) < Binding::Or &&
                         code.binding(value.last + 1) < Binding::Or;
    return isMendable && isAlone ? problem.fixedBy(link + ' ' + second) : problem;
}

Finding wronglyLinked(const Code& code, Index op) {
    const Index one = code.rootOf(code.withoutParentheses(code.leftOf(op)));
    const Index other = code.rootOf(code.withoutParentheses(code.rightOf(op)));
    const std::string_view sign = code.binding(op) == Binding::Or ? "!=" : "==";
    if (code[one] != sign || code[other] != sign) return std::nullopt;
    const Expression subject = code.leftOf(one);
    const auto first = code.numberOf(code.rightOf(one));
    const auto second = code.numberOf(code.rightOf(other));
    if (!first || !second || first == second || !code.spellsTheSame(subject, code.leftOf(other)) ||
        code.firstIn(subject, "( ++ --") != none)
        return std::nullopt;
    return code.problem(alwaysTheSame, op,
                        {code.quote(subject), code.quote(code.rightOf(one)),
                         code.quote(code.rightOf(other)), textOf(linkBetween(code, one, op))});
}

Finding bareValue(const Code& code, Index op) {
    const Expression value = code.rightOf(op);
    if (!isFixedValue(code, value)) return wronglyLinked(code, op);
    Expression before = code.leftOf(op);
    if (const Index root = code.rootOf(before); code.binding(root) == code.binding(op))
        before.first = root + 1;
    before = code.withoutParentheses(before);
    const Index over = code.operatorOver(code.withOperands(op));
    if (isFixedValue(code, before) && code.binding(over) == Binding::Equality && over < op)
        return writtenInFull(
            code, op, over, code.quote({code.leftOf(over).first, over}) + ' ' + code.quote(before));
    const Index test = code.rootOf(before);
    if (code.binding(test) != Binding::Equality && code.binding(test) != Binding::Order)
        return std::nullopt;
    // A constant may be a switch, as in `x > 3 && DEBUG`.
    const bool listsValues = code[test] == (code.binding(op) == Binding::Or ? "==" : "!=");
    if (code[value.last].isWord() && !listsValues) return std::nullopt;
    return writtenInFull(code, op, test, code.quote(before));
}

/// Whoever writes `dir=-1` may well write `dir=+1`.
bool isAlsoSetToANegative(const Code& code, Expression target) {
    return std::ranges::any_of(code.placesOf("="), [&](Index op) {
        return code[op + 1] == "-" && code.touchesNext(op + 1) &&
               code.spellsTheSame(target, {op - 1 - (target.last - target.first), op - 1});
    });
}

Finding swapped(const Code& code, Index op) {
    if (code[op] != "=" || !among(code[op + 1], "+ -") || !code.touchesNext(op) ||
        code.declaredAt(op - 1))
        return std::nullopt;
    const Expression value = code.rightOf(op);
    if (code[op + 1] == "-") { // `x=-1` is most likely just what it says
        const bool isSpaced = !code.touchesNext(op - 1) && !code.touchesNext(op + 1);
        const Expression target = code.leftOf(op);
        if ((!isSpaced && code.firstIn(value, "DT") == none) ||
            code.spellsTheSame(target, {op + 2, op + 2 + target.last - target.first}))
            return std::nullopt;
    } else if (code.touchesNext(op + 1) && code.firstIn(value, "DT") == none &&
               isAlsoSetToANegative(code, code.leftOf(op))) {
        return std::nullopt;
    }
    return code
        .problem(swappedSigns, Expression{op, op + 1},
                 {code.quote(op + 1), code.quote(op + 1) + code.quote({op + 2, value.last})})
        .fixedBy(code.spelling({op + 1, op + 1}) + '=');
}

Finding caret(const Code& code, Index op) {
    const Expression left = code.leftOf(op);
    const Expression right = code.rightOf(op);
    const bool isOfDecimals = isDecimal(code.typeOf(left)) || isDecimal(code.typeOf(right));
    const bool looksLikeAPower =
        among(code[op + 1], "2 3 4 5") || among(code[op - 1], "2 10") ||
        (code[op - 1].text.size() == 1 && code[op + 1].text.size() == 1 &&
         code.numberOf({op - 1, op - 1}) && code.numberOf({op + 1, op + 1}));
    if (!isOfDecimals &&
        (!looksLikeAPower || code.firstIn(code.withOperands(op), "& | << >") != none))
        return std::nullopt;
    return code.problem(caretAsPower, op);
}

} // namespace

Finding findOperatorSlip(const Code& code, Index at) {
    switch (code.binding(at)) {
    case Binding::Order:
    case Binding::Equality: return chained(code, at);
    case Binding::Or:
    case Binding::And: return bareValue(code, at);
    case Binding::Assign: return swapped(code, at);
    default: return code[at] == "^" ? caret(code, at) : std::nullopt;
    }
}

} // namespace palanca::mistakes
