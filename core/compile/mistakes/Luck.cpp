// C++ leaves the order of a call's arguments, and of most operands, to the compiler.
#include "compile/mistakes/Mistakes.h"

namespace palanca::mistakes {
namespace {

const Rule luckOutOfOrder{
    "luck-out-of-order",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "The compiler chooses which of these two lucky numbers is drawn "
                                 "first, so the same run can go differently on another computer. "
                                 "Store `%1` in a variable first, on a line of its own."),
    {"game.hero = boxAround({⟦randomBetween(0, 9)⟧, 0}, randomBetween(4, 8), 8);",
     "game.score = ⟦randomInt(1, 6)⟧ - randomInt(1, 6);",
     "top: int die() { return randomInt(1, 6); } update: game.score = ⟦die()⟧ * 10 + die();",
     "game.ball = {randomBetween(0, 640), randomBetween(0, 360)};",
     "game.score = randomInt(1, 6) + randomInt(1, 6);",
     "game.score = randomInt(1, 6) + randomInt(1, 6) + randomInt(1, 6);",
     "game.score = ⟦randomInt(1, 6)⟧ + randomInt(1, 6) + randomInt(1, 6) * 2;",
     R"(if (chance(0.5) && chance(0.1)) game.score = chance(0.5) ? randomInt(1, randomInt(2, 6)) : 0;)"}};

bool isALuckyName(const Code& code, Index i) {
    return among(code[i], "randomBetween randomInt chance rand") && code[i + 1] == "(" &&
           code[i - 1] != ".";
}

bool drawsLuck(const Code& code, Index name) {
    if (code[name + 1] != "(" || !code.isName(name) || code.declaredAt(name)) return false;
    const Node* function = code.bodyOf(name);
    if (!function) return isALuckyName(code, name);
    for (Index i = function->body; i < function->last; i++)
        if (isALuckyName(code, i)) return true;
    return false;
}

bool areInNoOrder(const Code& code, Expression one, Expression other) {
    Index from = one.first; // at the depth of the bracket that holds both
    Index open = code.parent(from);
    while (open != none && code.partner(open) < other.first) {
        from = open;
        open = code.parent(open);
    }
    Index loosest = none;
    for (Index i = from; i < other.first; i = std::max(i, code.partner(i)) + 1) {
        if (code[i] == ",")
            return code[open] == "(" && code.isName(open - 1) && !code.isType(open - 1);
        if (code[i] == ";" ||
            (code[i] == "(" && code[i - 2] == "." && code.partner(i) > other.first))
            return false;
        if (code.binding(i) != Binding::None &&
            (loosest == none || code.binding(i) < code.binding(loosest)))
            loosest = i;
    }
    if (code.binding(loosest) <= Binding::And || code.binding(loosest) == Binding::Shift)
        return false;
    // Equal dice give the same sum in any order.
    const Index link = other.first - 1;
    const bool areTwins = among(code[link], "+ * == !=") && code[link].text == code[loosest].text &&
                          code.spellsTheSame(one, other) && loosest == one.last + 1 &&
                          code.rightOf(link) == other &&
                          code.binding(one.first - 1) <= code.binding(loosest) &&
                          !among(code[one.first - 1], "- / %");
    return !areTwins;
}

} // namespace

Finding findLuckOutOfOrder(const Code& code, Index at) {
    if (!drawsLuck(code, at) || code.partner(at + 1) == none) return std::nullopt;
    const Expression call{at, code.partner(at + 1)};
    for (Index i = call.last + 1; i < code.size() && code[i] != ";" && !code.isBlock(i); i++) {
        if (code[i] == ")" && code.isHeader(code.partner(i))) break;
        if (drawsLuck(code, i) && areInNoOrder(code, call, {i, code.partner(i + 1)}))
            return code.problem(luckOutOfOrder, call, {code.quote(call)});
    }
    return std::nullopt;
}

} // namespace palanca::mistakes
