// Taking items out of a list moves the rest down, under the feet of a loop that walks it.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Uses.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule removalInRangeLoop{
    "removal-in-range-loop",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "This takes items out of `%1` while the loop on line %2 walks it, "
                                 "so the loop skips one item and visits another twice. Use "
                                 "`removeIf` after the loop, or leave the loop with `break`."),
    {"int i = 0; for (Rock& rock : game.rocks) { if (rock.hits > 2) game.rocks.⟦removeAt⟧(i); i++; "
     "}",
     "top: void drop(Game& g) { g.laps.removeAt(0); } update: for (int lap : game.laps) if (lap > "
     "2) ⟦drop⟧(game);",
     "for (int lap : game.laps) if (lap > 2) { game.laps.removeAt(0); break; }",
     "for (int lap : game.laps) game.rocks.removeAt(lap);"}};

const Rule removalInRisingLoop{
    "removal-in-rising-loop",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem",
        "After this the next item of `%1` moves down to place `%2`, and the loop goes on past it "
        "without looking at it. Use `removeIf`, or write `%2--;` after removing."),
    {"for (int i = 0; i < game.laps.size(); i++) if (game.laps[i] > 2) game.laps.⟦removeAt⟧(i);",
     "int i = 0; while (i < game.laps.size()) { if (game.laps[i] > 2) game.laps.⟦removeAt⟧(i); i "
     "+= 1; }",
     "for (int i = 0; i < game.laps.size(); ++i) for (Rock rock : game.rocks) if (rock.hits > 1) { "
     "game.laps.⟦removeAt⟧(i); break; }",
     "for (int i = game.laps.size() - 1; i >= 0; i--) if (game.laps[i] > 2) game.laps.removeAt(i);",
     "for (int i = 0; i < game.laps.size(); i++) if (game.laps[i] > 2) game.laps.removeAt(i--);",
     "for (int i = 0; i < game.laps.size(); i++) if (game.laps[i] > 2) { game.laps.removeAt(i); "
     "i--; }",
     "for (int i = 0; i < game.laps.size(); i++) if (game.laps[i] > 2) { game.laps.removeAt(i); "
     "return; }",
     "for (int i = 0; i < game.laps.size();) { if (game.laps[i] > 2) game.laps.removeAt(i); else "
     "i++; }"}};

bool removes(const Code& code, Index name) {
    return among(code[name], "removeAt removeIf") && code[name - 1] == "." && code[name + 1] == "(";
}

/// The statements that are sure to follow the token in one round of the loop.
std::vector<const Node*> statementsAfter(const Node& node, Index at) {
    std::vector<const Node*> after;
    for (const Node& child : node.children) {
        if (child.holds(at))
            after = statementsAfter(child, at);
        else if (child.first > at && node.kind == Node::Kind::Block)
            after.push_back(&child);
    }
    return after;
}

/// Whether a `return`, a `break` of this loop or, if it counts, its `continue` may follow.
bool leavesAfter(const Code& code, const Node& loop, Index at, std::string_view words) {
    for (const Node* statement : statementsAfter(loop, at))
        for (Index i = statement->first; i <= statement->last; i++)
            if (among(code[i], "return goto") ||
                (among(code[i], words) && code.around(i, Node::Kind::Loop) == &loop))
                return true;
    return false;
}

/// Whether the function that is called there removes from this field of Game, or from this global.
bool callRemovesFrom(const Code& code, Index name, const Symbol* list, int depth = 0) {
    const Node* function = code[name + 1] == "(" && depth < 2 ? code.bodyOf(name) : nullptr;
    if (!function || !list || (list->owner != "Game" && list->scope != none)) return false;
    for (Index i = function->body; i < function->last; i++)
        if (removes(code, i) ? code.own(i - 2) == list : callRemovesFrom(code, i, list, depth + 1))
            return true;
    return false;
}

Finding inRangeLoop(const Code& code, const Node& loop, Index at) {
    const Index colon = code.find(loop.header + 1, ": ;");
    const Expression list{colon + 1, code.partner(loop.header) - 1};
    if (code[colon] != ":" || at < list.last) return std::nullopt;
    const bool hitsIt = removes(code, at)
                            ? code.spellsTheSame(list, {code.chainAround(at).first, at - 2})
                            : callRemovesFrom(code, at, code.own(list.last));
    if (!hitsIt || leavesAfter(code, loop, at, "break")) return std::nullopt;
    return code.problem(removalInRangeLoop, at, {code.quote(list), code.lineOf(loop.first)});
}

Finding inRisingLoop(const Code& code, const Node& loop, Index at) {
    const Symbol* counter =
        code[at] == "removeAt" && code[at + 3] == ")" ? code.own(at + 2) : nullptr;
    const Expression heading{loop.header, code.partner(loop.header)};
    if (!counter || code.firstIn(heading, code[at + 2].text) == none) return std::nullopt;
    const std::vector<const Node*> after = statementsAfter(loop, at);
    bool rises = false;
    for (const Index use : code.usesOf(*counter)) {
        const Index op = loop.holds(use) ? assignmentTo(code, use) : none;
        if (op == none) continue;
        const auto added = additionAt(code, op);
        const bool goesUp = code[op] == "++" || (added && !added->subtracts);
        if (!goesUp && use > code.find(loop.header + 1, ";")) return std::nullopt;
        const bool follows = std::ranges::any_of(after, [&](const Node* statement) {
            return statement->kind == Node::Kind::Expression && statement->holds(use);
        });
        rises |=
            goesUp && (heading.holds(use) || (follows && !leavesAfter(code, loop, at, "continue")));
    }
    if (!rises || leavesAfter(code, loop, at, "break")) return std::nullopt;
    return code.problem(removalInRisingLoop, at,
                        {code.quote({code.chainAround(at).first, at - 2}), code.quote(at + 2)});
}

} // namespace

Finding findRemovalInLoop(const Code& code, Index at) {
    if (code[at + 1] != "(" || !code.isName(at)) return std::nullopt;
    for (const Node* loop = code.around(at, Node::Kind::Loop); loop;
         loop = code.around(loop->first - 1, Node::Kind::Loop)) {
        if (!loop->holds(at) || loop->header == none) continue;
        if (Finding found = inRangeLoop(code, *loop, at)) return found;
        if (Finding found = inRisingLoop(code, *loop, at)) return found;
    }
    return std::nullopt;
}

} // namespace palanca::mistakes
