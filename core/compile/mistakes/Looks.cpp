// What `draw` and `inspect` change is undone, so a count that they keep never moves.
#include "compile/mistakes/Mistakes.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule countInALook{
    "count-in-a-look",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "Drawing only looks at the game, so this change to `%1` is undone "
                                 "after each frame. Make it in `update`."),
    {"draw: static int frames; ⟦frames⟧++;", "static int frames; frames++;"}};

/// Past `.x` and `[i]`.
Index afterParts(const Code& code, Index name) {
    Index i = name + 1;
    while (code[i] == "." || (code[i] == "[" && code.partner(i) != none))
        i = code[i] == "." ? i + 2 : code.partner(i) + 1;
    return i;
}

/// A variable that every look sets before it counts with it is only scratch paper.
bool isSetInEveryLook(const Code& code, const Symbol& variable) {
    for (Index i = variable.name + 1; i < code.size(); i++)
        if (code[i] == code[variable.name].text && code[afterParts(code, i)] == "=" &&
            code.isInALook(i) && !code.around(i, Node::Kind::If))
            return true;
    return false;
}

} // namespace

Finding findCountInALook(const Code& code, Index at) {
    if (!code.isName(at) || among(code[at - 1], ". ->")) return std::nullopt;
    const bool counts =
        among(code[at - 1], "++ --") || among(code[afterParts(code, at)], "++ -- += -= *= /=");
    const Symbol* variable = counts && code.isInALook(at) ? code.lookUp(at) : nullptr;
    if (!variable || (variable->scope != none && !variable->isStatic) ||
        isSetInEveryLook(code, *variable))
        return std::nullopt;
    return code.problem(countInALook, at, {textOf(code[at].text)});
}

} // namespace palanca::mistakes
