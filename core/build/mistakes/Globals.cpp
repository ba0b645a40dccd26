// A rewind restores Game and nothing else, so no other variable may outlive a tick.
#include "build/mistakes/Mistakes.h"

namespace palanca::mistakes {
namespace {

bool isAssignedAgain(const Code& code, Index name) {
    for (Index i = name + 1; i < code.size(); i++) {
        if (code[i] != code[name].text || code.declaresName(i) || code[i - 1] == ".") continue;
        const Index after = code[i + 1] == "[" ? code.partner(i + 1) + 1 : i + 1;
        if (among(code[after], "= += -= ++ --")) return true;
    }
    return false;
}

/// In `std::mt19937 luck(7);` the parentheses hold values, and not parameters.
bool holdsValues(const Code& code, Index open) {
    const Token& first = code[open + 1];
    return first.kind == Token::Kind::Number || first.kind == Token::Kind::Quoted;
}

/// The variable that the declaration at `first` makes, unless it is constant or no variable.
Index mutableVariable(const Code& code, Index first) {
    bool isConst = false;
    bool pointsToConst = false;
    int angles = 0;
    for (Index i = first; i < code.size(); i++) {
        const Token& token = code[i];
        angles += token == "<" ? 1 : token == ">" ? -1 : 0;
        if (angles > 0) continue;
        if (among(token,
                  "constexpr using typedef template namespace extern operator static_assert"))
            break;
        if (token == "const") isConst = true;
        if (token == "*") pointsToConst = std::exchange(isConst, false);
        if (token == "{" && among(code[first], "struct class union enum") &&
            code.isName(code.partner(i) + 1) && !code.endsLine(code.partner(i))) {
            i = code.partner(i);
            first = i + 1;
            continue;
        }
        if (!among(token, "= ; , [ { (")) continue;
        if (among(code[first], "struct class union enum") || !code.isName(i - 1)) break;
        if (isConst || (token == "(" && (!holdsValues(code, i) || i == first + 1))) break;
        // `const char* NAME = "…"` is how a constant text is usually written.
        return pointsToConst && !isAssignedAgain(code, i - 1) ? none : i - 1;
    }
    return none;
}

} // namespace

Finding findStateOutsideGame(const Code& code, Index at) {
    const Declaration* declaration = code.declarationAt(at);
    const bool isGlobal = declaration && code.indexOf(declaration->tokens.front()) == at;
    const bool isStatic = among(code[at], "static thread_local") && code.functionBody(at) != none;
    const bool isShared =
        code[at] == "static" && declaration && declaration->kind == Declaration::Kind::Type;
    if (!isGlobal && !isStatic && !isShared) return std::nullopt;
    const Index name = mutableVariable(code, code.statementStart(at));
    if (name == none) return std::nullopt;
    return code.problem(Problem::Kind::StateOutsideGame, name, {textOf(code[name].text)});
}

} // namespace palanca::mistakes
