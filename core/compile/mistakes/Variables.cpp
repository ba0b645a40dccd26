// A variable that hides another, or that is read before it has a value.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Uses.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule hidesVariable{
    "hides-variable",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "The type before `%1` makes a second `%1`, which hides the one on line %2 "
                      "and leaves it as it was. To change that one, take the type away."),
    {"int n = 0; if (game.timer > 0) { ⟦int n⇒n⟧ = 5; } game.score = n;",
     "int sum = 0; for (int lap : game.laps) { ⟦int sum⇒sum⟧ = sum + lap; } game.score = sum;",
     "float pull = 1; if (input.up.held) { ⟦float pull⇒pull⟧ = 2; bounce(game, pull); } game.speed "
     "= pull;",
     "top: int best = 0; void keep(int points) { ⟦int best⇒best⟧ = points; }",
     "top: struct Door { bool open = false; void push() { ⟦bool open⇒open⟧ = true; } };",
     "for (int i = 0; i < 2; i++) for (int i = 0; i < 3; i++) game.score += i;",
     "float x = 1; game.speed = x; for (Rock rock : game.rocks) { float x = rock.at.x; game.speed "
     "+= x; }"}};

const Rule hidesField{
    "hides-field",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "This makes a new variable `%1`, which nothing uses, and leaves `%2` as it "
                      "was. To change that one, write `%2` with no type before it."),
    {"if (input.up.pressed) { ⟦int score⇒game.score⟧ = game.score + 1; }",
     "⟦float speed⇒game.speed⟧ = 0;", "int score = game.score * 2; submitScore(score);",
     "int score = game.score;"}};

const Rule unsetVariable{
    "unset-variable",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` can be read here before it has a value. Then it is 0, and outside "
                      "Palanca it could be anything. Give it a first value or, if it has to "
                      "remember one between ticks, make it a field of `Game`."),
    {"int total; for (int lap : game.laps) ⟦total⟧ += lap; game.score = total;",
     "float pull; bounce(game, ⟦pull⟧);", "int n; n = ⟦n⟧ + 1; game.score = n;",
     "bool hit; if (game.score > 3) hit = true; if (⟦hit⟧) game.score++;",
     "int side; if (input.left.held) side = -1; else side = 1; game.score += side;",
     "top: void roll(int& die) { die = 4; } update: int die; roll(die); game.score = die;",
     "static int calls; calls++; game.score = calls;"}};

bool isChanged(const Code& code, Index use) {
    const SimpleType wanted = code.typeWantedFor(code.chainAround(use));
    return assignmentTo(code, use) != none || (wanted.isReference && !wanted.isConst);
}

/// It is set in one branch, while what it hides is read further down and never changes.
bool takesItsPlace(const Code& code, const Symbol& inner, const Symbol& outer) {
    const Node* choice = code.around(inner.name, Node::Kind::If);
    if (!choice || choice->first < outer.name || !isLocal(code, outer) ||
        outer.kind == Symbol::Kind::Parameter || code[outer.scope] != "{" ||
        code.isInALook(inner.name))
        return false;
    const std::vector<Index> uses = code.usesOf(outer);
    return !uses.empty() && uses.back() > inner.scopeEnd &&
           std::ranges::none_of(uses, [&](Index use) { return isChanged(code, use); });
}

Finding hiding(const Code& code, const Symbol& inner) {
    const Index at = inner.name;
    if (code[at + 1] != "=" || code[inner.scope] != "{" || code.statementStart(at) != at - 1)
        return std::nullopt;
    const Expression value = code.firstValueOf(inner);
    const std::vector<Index> uses = code.usesOf(inner);
    const bool readsItself = !uses.empty() && value.holds(uses.front());
    const bool isNeverRead =
        std::ranges::none_of(uses, [&](Index use) { return changeAt(code, use).isEmpty(); });
    const auto fits = [&](const Symbol& other) {
        return &other != &inner && other.type.name == inner.type.name && !other.type.isConst &&
               other.kind != Symbol::Kind::Function;
    };
    const std::vector<const Symbol*> named = code.symbolsNamed(code[at].text);
    for (const Symbol* outer : named) {
        const Index from = outer->owner.empty() ? outer->name : outer->scope;
        if (!fits(*outer) || at < from || at > outer->scopeEnd) continue;
        if (isNeverRead || readsItself || takesItsPlace(code, inner, *outer))
            return code
                .problem(hidesVariable, Expression{at - 1, at},
                         {code.quote(at), code.lineOf(outer->name)})
                .fixedBy(code.spelling({at, at}));
    }
    if (!isNeverRead || (code.isChain(value) && code[value.last] == code[at].text))
        return std::nullopt;
    for (const Symbol* holder : code.localsAt(at))
        for (const Symbol* field : named)
            if (fits(*field) && field->owner == holder->type.name && holder->type.isReference &&
                !holder->type.isConst) {
                const QString meant = code.quote(holder->name) + '.' + code.quote(at);
                return code.problem(hidesField, Expression{at - 1, at}, {code.quote(at), meant})
                    .fixedBy(meant.toStdString());
            }
    return std::nullopt;
}

/// Its one value is given in an `if` that may not run, and it is read after that in any case.
Finding setOnlySometimes(const Code& code, const Symbol& variable, const std::vector<Index>& uses) {
    const Node* choice = code.around(uses.front(), Node::Kind::If);
    if (!choice || choice->first < variable.name || choice->children.size() != 1 ||
        !choice->children[0].holds(uses.front()) ||
        code.firstIn({variable.name, uses.back()}, "return continue break") != none ||
        std::ranges::count_if(uses, [&](Index use) { return isChanged(code, use); }) != 1)
        return std::nullopt;
    for (const Index use : uses) {
        const Node* guard = code.around(use, Node::Kind::If);
        const bool isGuarded =
            guard && guard->first > variable.name && code.parent(use) != guard->header;
        if (use > choice->last && !isGuarded && !among(code[use - 1], "&& || ?"))
            return readBeforeSet(code, use);
    }
    return std::nullopt;
}

Finding firstUseIsARead(const Code& code, const Symbol& variable) {
    if (!isNumber(variable.type) && (variable.type.name != "bool" || variable.type.isArray))
        return std::nullopt;
    const std::vector<Index> uses = code.usesOf(variable);
    if (uses.empty()) return std::nullopt;
    const Index use = uses.front();
    if (code[use + 1] == "=") {
        const bool readsItself = uses.size() > 1 && code.rightOf(use + 1).holds(uses[1]) &&
                                 code.rightOf(use + 1).last > use + 2;
        return readsItself ? readBeforeSet(code, uses[1]) : setOnlySometimes(code, variable, uses);
    }
    // A function that is not known may be the one that sets it.
    const SimpleType wanted = code.typeWantedFor({use, use});
    const bool isArgument = among(code[use - 1], "( ,") && among(code[use + 1], ") ,") &&
                            !code.isHeader(code.parent(use));
    if (among(code[use - 1], "& sizeof") || code.binding(use - 1) == Binding::Shift ||
        wanted.isReference || (isArgument && wanted.name.empty()))
        return std::nullopt;
    // In a loop, a branch may wait for a later line to have set it.
    const Node* loop = code.around(use, Node::Kind::Loop);
    const Node* choice = code.around(use, Node::Kind::If);
    if (loop && choice && loop->first > variable.name && use > code.partner(choice->header) &&
        std::ranges::any_of(uses, [&](Index i) { return code[i + 1] == "=" && loop->holds(i); }))
        return std::nullopt;
    return readBeforeSet(code, use);
}

} // namespace

Problem readBeforeSet(const Code& code, Index use) {
    return code.problem(unsetVariable, use, {code.quote(use)});
}

Finding findVariableSlip(const Code& code, Index at) {
    const Symbol* variable = code.declaredAt(at);
    if (!variable || variable->kind != Symbol::Kind::Variable || !isLocal(code, *variable))
        return std::nullopt;
    return variable->hasValue ? hiding(code, *variable) : firstUseIsARead(code, *variable);
}

} // namespace palanca::mistakes
