// A copy that is changed for nothing. One that is then drawn, tested, stored or given back is fine.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Uses.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule changedParameter{
    "changed-parameter",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`%1` is only a copy of what `%4` is given, so the change on line "
                                 "%2 is lost when `%4` ends. To change the original, write `%3`."),
    {"top: void push(Box ⟦box⇒…⟧) { box.x += 1; }",
     "top: void heal(int ⟦lives⇒…⟧) { if (lives < 3) lives++; }",
     "top: void loop(float ⟦x⇒…⟧) { x += 5; if (x > 640) x = 0; }",
     "top: void tick(Game ⟦game⇒…⟧) { game.score++; if (game.score > 9) playAgain(); }",
     "top: void tick(Game ⟦game⇒…⟧) { bounce(game, 2); }",
     "top: void fill(List<int, 4> ⟦laps⇒…⟧) { laps.add(1); }",
     "top: void hit(Rock ⟦rock⇒…⟧) { rock.hits += 1; if (rock.hits > 2) playAgain(); }",
     "top: void drop(List<Rock, 8> ⟦rocks⇒…⟧) { for (Rock& rock : rocks) rock.at.y++; }",
     "top: Box pushed(Box box) { box.x += 1; return box; }",
     "top: void shadow(Canvas& canvas, Box box) { box.y += 4; canvas.box(box, BLACK); }",
     R"(top: void rows(Canvas& canvas, float y) { y += 9; canvas.text(1, {0, y}, 9, WHITE); y += 9; })",
     "top: void beep(int times) { while (times > 0) { markMoment(1); times--; } }",
     "top: bool lands(Game game) { bounce(game, 2); return game.speed > 0; }"}};

const Rule changedItem{
    "changed-item",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`%1` is only a copy of each item, so the change on line %2 never "
                                 "reaches the list. To change the items themselves, write `%3`."),
    {"for (Rock ⟦rock⇒…⟧ : game.rocks) rock.at.y += SPEED * DT;",
     "for (auto ⟦rock⇒…⟧ : game.rocks) { rock.hits++; if (rock.hits > 3) rock.hits = 0; }",
     "for (Rock ⟦rock⇒…⟧ : game.rocks) { rock.at.y += SPEED * DT; if (rock.at.y > 9) game.score++; "
     "}",
     "for (Rock ⟦rock⇒…⟧ : game.rocks) { rock.at.y += 2; if (rock.at.y > 360) game.score--; }",
     "for (int ⟦lap⇒…⟧ : game.laps) lap = 0;",
     "for (Rock rock : game.rocks) { rock.at.x += 8; if (game.hero.contains(rock.at)) "
     "game.score++; }",
     "draw: for (Rock rock : game.rocks) { rock.at.y += SPEED * DT; canvas.circle(rock.at, 4, "
     "WHITE); }"}};

const Rule changedCopy{
    "changed-copy",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`%1` is only a copy of `%4`, and nothing uses it after the "
                                 "change on line %2. To change `%4` itself, write `%3`."),
    {"Rock ⟦first⇒…⟧ = game.rocks[0]; first.hits++;",
     "auto ⟦newest⇒…⟧ = game.rocks.last(); if (newest.hits > 2) newest.at = {0, 0};",
     "int ⟦score⇒…⟧ = game.score; score += 1;",
     "top: Box ghost; update: Box ⟦b⇒…⟧ = game.hero; b.x += 5; ghost = b; b.x += 5;",
     "Box next = game.hero; next.x += SPEED * DT; if (next.x < 600) game.hero = next;",
     "Rock rock = game.rocks[0]; rock.at.y += SPEED * DT; game.rocks[0] = rock;",
     "Box before = game.hero; game.hero.x++; game.speed = game.hero.x - before.x;"}};

/// How a copy is used, in the order of the source.
struct CopyUses {
    std::vector<Expression> changes;
    std::vector<Index> reads; ///< outside those changes
};

CopyUses usesOfCopy(const Code& code, const Symbol& copy) {
    CopyUses uses;
    for (const Index use : code.usesOf(copy)) {
        if (!uses.changes.empty() && uses.changes.back().holds(use)) continue;
        const Expression change = changeAt(code, use);
        change.isEmpty() ? uses.reads.push_back(use) : uses.changes.push_back(change);
    }
    return uses;
}

/// Those further down, or in a loop that goes round while the copy lasts.
std::vector<Index> readsAfter(const Code& code, const Symbol& copy, const CopyUses& uses,
                              Expression change) {
    Index from = change.last;
    for (const Node* loop = code.around(change.first, Node::Kind::Loop);
         loop && loop->first > copy.name; loop = code.around(loop->first - 1, Node::Kind::Loop))
        if (loop->holds(change.first)) from = loop->first;
    const Node* function = code.around(change.first, Node::Kind::Function);
    std::vector<Index> reads = uses.reads;
    std::erase_if(reads, [&](Index read) {
        return read < from && code.around(read, Node::Kind::Function) == function;
    });
    return reads;
}

bool isOnlyTested(const Code& code, Index read) {
    const Node* choice = code.around(read, Node::Kind::If);
    return choice && read < code.partner(choice->header);
}

bool isChangedForNothing(const Code& code, const Symbol& copy, const CopyUses& uses,
                         const SimpleType& type) {
    const std::vector<Index> later = readsAfter(code, copy, uses, uses.changes.front());
    const bool areAllTests =
        std::ranges::all_of(later, [&](Index read) { return isOnlyTested(code, read); });
    const bool isLook = code.isInALook(copy.name);
    if (readsAfter(code, copy, uses, uses.changes.back()).empty())
        return areAllTests || (!isLook && !isNumber(type));

    // A count, or what moves with time, was meant to last, unless the function is there to look
    // ahead.
    const Node* function = code.around(copy.name, Node::Kind::Function);
    const Symbol* declared = code.declaredAt(function->name);
    if (isLook || !declared || declared->type.name != "void") return false;
    if (type.name == "Game" && copy.kind == Symbol::Kind::Parameter)
        return areAllTests || code[function->name] == "update";
    const bool isScratch = copy.kind == Symbol::Kind::Variable && code[copy.last + 1] != ":" &&
                           code[code.firstValueOf(copy).last] != "]";
    const Expression change = uses.changes.front();
    const Expression part = code.chainAround(code.firstIn(change, code[copy.name].text));
    const bool isACount = part.last > part.first && isWhole(code.typeOf(part)) &&
                          code[part.last + 1] != "=" &&
                          !among(code[part.last], "x y column col row columna fila");
    const bool headsForALimit =
        code[copy.last + 1] == ":" &&
        std::ranges::all_of(later,
                            [&](Index read) {
                                const Expression tested = code.chainAround(read);
                                return code.spellsTheSame(tested, part) &&
                                       code.binding(tested.last + 1) == Binding::Order &&
                                       isFixedValue(code, code.rightOf(tested.last + 1));
                            }) &&
        among(code[part.last + 1], "+= -= ++ --");
    return !isScratch && areAllTests &&
           (isACount || headsForALimit || code.firstIn(change, "DT") != none);
}

/// The first that nothing reads, or else the first of all, which is only tested.
Expression lostChange(const Code& code, const Symbol& copy, const CopyUses& uses) {
    const auto unread = std::ranges::find_if(uses.changes, [&](Expression change) {
        return readsAfter(code, copy, uses, change).empty();
    });
    return unread == uses.changes.end() ? uses.changes.front() : *unread;
}

/// As `game.rocks[i]`, and not what a function works out.
bool namesAVariable(const Code& code, Expression value) {
    if (!code.isChain(value) || isFixedValue(code, value)) return false;
    if (code[value.last] == ")") return code[value.last - 2] == "last";
    return code.firstIn(value, "(") == none || code[value.last] == "]";
}

} // namespace

Finding findChangedCopy(const Code& code, Index at) {
    const Symbol* copy = code.declaredAt(at);
    if (!copy || !isLocal(code, *copy) || copy->type.isArray || copy->type.isConst)
        return std::nullopt;
    const Expression original = code.firstValueOf(*copy);
    const bool isParameter = copy->kind == Symbol::Kind::Parameter;
    const bool isItem = code[at + 1] == ":";
    if (!isParameter && !isItem && !namesAVariable(code, original)) return std::nullopt;
    // Any other type may be a view of something else.
    const SimpleType type = code.typeOf({at, at});
    if (!isNumber(type) && code.fieldsOf(type.name).empty() && code.membersOf(type.name).empty() &&
        !among({.text = type.name}, "bool char List vector array string"))
        return std::nullopt;
    const CopyUses uses = usesOfCopy(code, *copy);
    if (type.isPointer || uses.changes.empty() || !isChangedForNothing(code, *copy, uses, type))
        return std::nullopt;

    Index first = at - 1;
    while (code[at - 1] == ">" && first > 0 && code[first + 1] != "<") first--;
    const Node* function = code.around(at, Node::Kind::Function);
    const QString functionName = function->name == none ? "[]" : code.quote(function->name);
    const Problem problem =
        code.problem(isParameter ? changedParameter : (isItem ? changedItem : changedCopy), at,
                     {code.quote(at), code.lineOf(lostChange(code, *copy, uses).first),
                      code.quote({first, at - 1}) + "& " + code.quote(at),
                      isParameter ? functionName : code.quote(original)});
    return problem.fixedBy(code.insertAfter(at - 1, "&"));
}

} // namespace palanca::mistakes
