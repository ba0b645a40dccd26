// Where in the source a compiler's error points.
#include "compile/mistakes/Mistakes.h"

namespace palanca::mistakes {

Index nearestSpelled(const Code& code, Index at, std::string_view spelling) {
    const Index start = code.statementStart(at);
    for (Index i = at; i >= start && !spelling.empty(); i--)
        if (code[i] == spelling) return i;
    for (Index i = at; i < code.size() && code[i] != ";"; i++)
        if (code[i] == spelling) return i;
    return none;
}

Expression tokensAround(const Code& code, const Diagnostic& error) {
    constexpr Index farthest = 200;
    const Index at = code.at(error.line, error.column);
    if (code[at].line != error.line) return {};
    Expression around{std::max(code.statementStart(at), at - farthest), at};
    while (!code.endsLine(around.first - 1) && around.first > std::max(0, at - farthest))
        around.first--;
    while (!code.endsLine(around.last) && around.last < at + farthest) around.last++;
    return around;
}

} // namespace palanca::mistakes
