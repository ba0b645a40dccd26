// The compilers' own warning also fires on a switch that covers its whole enum. This one leaves
// the doubtful cases to the player, which stops a game that really runs off a function's end.
#include "build/mistakes/Mistakes.h"

namespace palanca::mistakes {
namespace {

constexpr int deepestNesting = 64;

/// A statement: where the next one starts, and how it can leave the function.
struct Flow {
    Index next = none;
    bool mayAlwaysLeave = false;
    int guardedReturns = 0; ///< its ifs that leave; several may cover every case between them
};

Flow flowOf(const Code& code, Index first, int depth);

Flow flowOfBlock(const Code& code, Index open, int depth) {
    Flow block{code.partner(open) + 1};
    for (Index i = open + 1; i < code.partner(open);) {
        const Flow statement = flowOf(code, i, depth + 1);
        block.guardedReturns =
            statement.guardedReturns == 0 ? 0 : block.guardedReturns + statement.guardedReturns;
        block.mayAlwaysLeave |= statement.mayAlwaysLeave;
        i = std::max(i + 1, statement.next);
    }
    block.mayAlwaysLeave |= block.guardedReturns >= 2;
    return block;
}

Flow flowOfIf(const Code& code, Index open, int depth) {
    const Flow then = flowOf(code, code.partner(open) + 1, depth + 1);
    const int guarded = then.mayAlwaysLeave ? 1 : then.guardedReturns;
    if (code[then.next] != "else") return {then.next, false, guarded};
    const Flow otherwise = flowOf(code, then.next + 1, depth + 1);
    if (then.mayAlwaysLeave && otherwise.mayAlwaysLeave) return {otherwise.next, true};
    return {otherwise.next, false,
            guarded + (otherwise.mayAlwaysLeave ? 1 : otherwise.guardedReturns)};
}

Flow flowOf(const Code& code, Index first, int depth) {
    const Flow doubtful{code.size(), true};
    if (depth > deepestNesting || among(code[first], "do try goto")) return doubtful;
    if (code[first] == "{") return flowOfBlock(code, first, depth);
    if (code.isHeader(first + 1)) {
        if (code[first] == "if") return flowOfIf(code, first + 1, depth);
        const Index close = code.partner(first + 1);
        const Index condition = code[first] == "for" ? code.find(first + 2, ";") + 1 : first + 2;
        const bool isEndless = condition > 0 && among(code[condition], "; true 1");
        const Flow body = flowOf(code, close + 1, depth + 1);
        const bool returns =
            code.text(first, body.next - 1).find("return") != std::string_view::npos;
        return {body.next, isEndless || (code[first] == "switch" && returns)};
    }
    const Index end = code.find(first, ";");
    if (end == none || code[first] == "if") return doubtful;
    const Token& word = code[code[first] == "std" ? first + 2 : first];
    return {end + 1,
            among(word,
                  "return throw abort exit terminate assert __builtin_unreachable __builtin_trap")};
}

} // namespace

Finding findMissingReturn(const Code& code, Index at) {
    if (code[at + 1] != "(" || !code.declaresName(at) || code[at] == "main" ||
        among(code[at - 1], "void auto"))
        return std::nullopt;
    Index body = code.partner(at + 1) + 1;
    while (among(code[body], "const noexcept override")) body++;
    if (!code.isBlock(body) || code.partner(body) == none) return std::nullopt;
    const Index open = code.parent(at);
    if (open != none && !code.isBlock(open)) return std::nullopt;
    if (flowOfBlock(code, body, 0).mayAlwaysLeave) return std::nullopt;
    return code.problem(Problem::Kind::MissingReturn, code.partner(body), {textOf(code[at].text)});
}

} // namespace palanca::mistakes
