// The compilers' own warning also fires on a switch that covers its whole enum. This one leaves
// the doubtful cases to the player, which stops a game that really runs off a function's end.
#include "compile/mistakes/Mistakes.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule missingReturn{
    "missing-return",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem", "`%1` has to give back a value, but it can reach its end without a `return`."),
    {"top: int twice(int n) {\n    markMoment(n * 2);\n⟦}→return n * 2; }⟧",
     "top: bool has(Game& game) {\n    for (int lap : game.laps)\n        if (lap > 1) return "
     "true;\n⟦}→return false; }⟧"}};

/// How a statement can leave its function.
struct Flow {
    bool mayAlwaysLeave = false;
    int guardedReturns = 0; ///< its ifs that leave; several may cover every case between them
};

Flow flowOf(const Code& code, const Node& statement);

Flow flowOfBlock(const Code& code, const Node& block) {
    Flow whole;
    for (const Node& statement : block.children) {
        const Flow flow = flowOf(code, statement);
        whole.guardedReturns =
            flow.guardedReturns == 0 ? 0 : whole.guardedReturns + flow.guardedReturns;
        whole.mayAlwaysLeave |= flow.mayAlwaysLeave;
    }
    whole.mayAlwaysLeave |= whole.guardedReturns >= 2;
    return whole;
}

Flow flowOfIf(const Code& code, const Node& choice) {
    Flow whole{choice.children.size() == 2};
    for (const Node& branch : choice.children) {
        const Flow flow = flowOf(code, branch);
        whole.mayAlwaysLeave &= flow.mayAlwaysLeave;
        whole.guardedReturns += flow.mayAlwaysLeave ? 1 : flow.guardedReturns;
    }
    return whole;
}

Flow flowOf(const Code& code, const Node& statement) {
    const Index first = statement.first;
    if (among(code[first], "do try goto")) return {true}; // in doubt
    switch (statement.kind) {
    case Node::Kind::Block: return flowOfBlock(code, statement);
    case Node::Kind::If: return flowOfIf(code, statement);
    case Node::Kind::Switch:
        return {std::ranges::count(code.tokensOf(statement), "return", &Token::text) > 0};
    case Node::Kind::Loop: {
        const Index condition = code[first] == "for" ? code.find(first + 2, ";") + 1 : first + 2;
        return {condition > 0 && among(code[condition], "; true 1")};
    }
    default: break;
    }
    return {code[statement.last] != ";" ||
            among(code[code[first] == "std" ? first + 2 : first],
                  "return throw abort exit terminate assert __builtin_unreachable __builtin_trap")};
}

} // namespace

Finding findMissingReturn(const Code& code, Index at) {
    const Node* function = code[at + 1] == "(" ? code.around(at, Node::Kind::Function) : nullptr;
    if (!function || function->name != at || code[at] == "main") return std::nullopt;
    const Index type = code[at - 1] == "::" ? at - 3 : at - 1;
    const bool givesAValue =
        type >= function->first && !among(code[type], "void auto ~ explicit constexpr inline");
    if (!givesAValue || flowOf(code, function->children.front()).mayAlwaysLeave)
        return std::nullopt;
    return code.problem(missingReturn, function->last, {textOf(code[at].text)});
}

} // namespace palanca::mistakes
