// A function that is never called, never written, or called for nothing.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Uses.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule unusedResult{
    "unused-result",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`%1` changes nothing: it gives back a value, and this throws it "
                                 "away. To keep it, store it: `%2 = %3;`"),
    {"⟦clamp(game.hero.x, 0, 320)⇒game.hero.x = clamp(game.hero.x, 0, 320)⟧;",
     "if (input.up.held) ⟦game.hero.moved({5, 0})⇒game.hero = game.hero.moved({5, 0})⟧;",
     "⟦randomInt(1, 6)⟧;",
     R"(top: int twice(int n) { return n * 2; } update: ⟦twice(game.score)⟧;)",
     "⟦max(game.score, game.laps.size())⟧;", "⟦max(game.speed, game.timer)⟧;",
     "⟦sine(game.timer)⟧;", "⟦max(0, game.timer)⇒game.timer = max(0, game.timer)⟧;",
     R"(top: struct Foe { int hp = 3; bool hit() { this->hp--; return hp <= 0; } }; update: Foe foe; foe.hit();)",
     "top: bool hit(int* hp) { (*hp)--; return *hp <= 0; } update: hit(&game.score);",
     "top: bool hit(Game& game) { game.score--; return game.score < 0; } update: hit(game);",
     "top: bool ring() { markMoment(1); return true; } update: ring(); (void)chance(0.5);"}};

const Rule emptyIsAQuestion{
    "empty-is-a-question",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`empty()` only asks whether the list is empty, and changes "
                                 "nothing. To empty it, write `clear()`."),
    {"game.laps.⟦empty⇒clear⟧();"}};

const Rule notCalled{
    "missing-call",
    Rule::Builds,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%1` is a function, and naming it does not run it. It needs parentheses: `%1(%2)`."),
    {"⟦playAgain⇒playAgain()⟧;", "if (!⟦playingAgain⇒playingAgain()⟧) game.score++;",
     "if (input.up.held) ⟦bounce⟧;", "fails: game.score = game.laps.⟦size⇒size()⟧;",
     "top: bool odd(int n) { return n % 2; } update: game.laps.removeIf(odd);"}};

const Rule neverCalled{
    "never-called",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "Nothing calls `%1`, so it never runs. Call it from `update`, "
                                 "from `draw`, or from a function that they call."),
    {"top: void ⟦win⟧(Game& game) { game.score++; }",
     "top: void ⟦count⟧(int n) { if (n > 0) count(n - 1); }",
     "top: bool ⟦hasWon⟧(const Game& game) { return game.score > 9; }",
     "top: int twice(int n) { return n * 2; }", "top: void win(); void ⟦win⟧() { playAgain(); }",
     "top: struct Door { Door() {} bool operator!() const { return true; } };",
     "top: [[maybe_unused]] void spare() {}", "top: void later() {} /* later(); */"}};

const Rule missingBody{
    "missing-body",
    Rule::Builds,
    QT_TRANSLATE_NOOP("Problem", "`%1` is declared here and used on line %2, but its body is never "
                                 "written with these same parameters, so the game cannot start."),
    {"top: int ⟦twice⟧(int n); update: game.score = twice(2);",
     "top: int ⟦half⟧(int n); int half(float n) { return n / 2; } update: game.score = half(2);",
     "top: int half(int); int half(int n) { return n / 2; } update: game.score = half(2);",
     "top: Vec home(Vec{1, 2}); update: game.score = home.x;",
     "top: namespace my { int one() { return 1; } } int n(my::one()); update: game.score = n;",
     "top: struct Door { void push(); }; void Door::push() {} update: Door door; door.push();"}};

bool onlyWorksOutAValue(const Code& code, Index name, int depth = 0) {
    const Code::Declared callee = code.resolve(name);
    if (!callee)
        return among(code[name], "abs fabs sqrt pow floor ceil round sin cos fmod min max clamp");
    if (callee.is(Symbol::Kind::Type)) return depth > 0;
    if (!callee.is(Symbol::Kind::Function) || callee.symbol->type.name == "void") return false;
    if (callee.tree != &code) return true;
    const Node* function = code.bodyOf(name);
    if (!function || depth > 2 ||
        code.firstIn({function->body, function->last}, "return") == none ||
        code.firstIn({function->body, function->last}, "<< throw delete") != none)
        return false;
    for (Index i = function->body; i < function->last; i++) {
        if (code[i] == ")" && !code.isHeader(code.partner(i)) && assignmentTo(code, i) == i + 1)
            return false;
        if (code[i] == "this" && assignmentTo(code, i) != none) return false;
        if (!code.isName(i) || code.declaredAt(i)) continue;
        if (code[i + 1] == "(" && !onlyWorksOutAValue(code, i, depth + 1)) return false;
        if (code.chainAround(i).first != i || assignmentTo(code, i) == none) continue;
        const Symbol* changed = code.own(i);
        if (!changed || !isLocal(code, *changed) || changed->type.isArray) return false;
    }
    return true;
}

/// The variable that a call's result can only have been meant for; empty if there is any doubt.
Expression subjectOf(const Code& code, Index name, Expression call) {
    if (code[name - 1] == ".") {
        const Expression owner{call.first, name - 2};
        const std::string_view given = code.typeOf(call).name;
        return !given.empty() && given == code.typeOf(owner).name ? owner : Expression{};
    }
    if (code.own(name) ||
        !among(code[name], "clamp min max absolute abs fabs roundDown round floor ceil"))
        return {};
    std::vector<Expression> arguments = code.itemsOf(name + 1);
    if (code[name] == "clamp" && !arguments.empty()) return arguments[0];
    std::erase_if(arguments, [&](Expression one) { return isFixedValue(code, one); });
    return arguments.size() == 1 ? arguments[0] : Expression{};
}

Finding thrownAway(const Code& code, Index name) {
    const Expression call = code.chainAround(name);
    if (call.last != code.partner(name + 1) || !code.isStatement(call) ||
        !onlyWorksOutAValue(code, name))
        return std::nullopt;
    if (code[name] == "empty") return code.problem(emptyIsAQuestion, name).fixedBy("clear");
    const Expression subject = subjectOf(code, name, call);
    const bool goesBack = !subject.isEmpty() && (code[name - 1] == "." || code.isChain(subject)) &&
                          code[subject.last] != ")" && !isFixedValue(code, subject);
    const Problem problem =
        code.problem(unusedResult, call,
                     {code.quote(name), goesBack ? code.quote(subject) : "…", code.quote(call)});
    return goesBack ? problem.fixedBy(code.spelling(subject) + " = " + code.spelling(call))
                    : problem;
}

Finding onlyNamed(const Code& code, Index name) {
    Expression value = code.chainAround(name);
    if (value.last != name || !code.resolve(name).is(Symbol::Kind::Function)) return std::nullopt;
    const Binding over = code.binding(code.operatorOver(value));
    const bool isTested = among(code[value.first - 1], "! not") || over == Binding::And ||
                          over == Binding::Or ||
                          (code.isHeader(value.first - 1) && code[name + 1] == ")") ||
                          code[name + 1] == "?" || code.typeWantedFor(value).name == "bool";
    return isTested || code.isStatement(value) ? Finding(missingCall(code, name)) : std::nullopt;
}

/// Their types, whatever their names.
QString parametersOf(const Code& code, Index name) {
    QString types;
    for (const Expression parameter : code.itemsOf(name + 1)) {
        for (Index i = parameter.first; i <= parameter.last && code[i] != "="; i++)
            if (!code.declaredAt(i) && !among(code[i], "const void")) types += code.quote(i) + ' ';
        if (!types.isEmpty()) types += ',';
    }
    return types;
}

/// From numbers to a number: the game lacks nothing without it.
bool isASpareFormula(const Code& code, Index name) {
    const Code::Declared function = code.resolve(name);
    if (!function.is(Symbol::Kind::Function)) return false;
    const std::vector<const Symbol*> parameters = function.parameters();
    return isNumber(function.symbol->type) && !parameters.empty() &&
           onlyWorksOutAValue(code, name) &&
           std::ranges::all_of(parameters, [](const Symbol* one) { return isNumber(one->type); });
}

Finding unmatchedFunction(const Code& code, const Symbol& function) {
    const Index name = function.name;
    const Node* definition = code.around(name, Node::Kind::Function);
    const bool isDefinition = definition && definition->name == name;
    if (code[name] == function.owner ||
        among(code[name], "update draw inspect main begin end c_str"))
        return std::nullopt;
    Index use = none;
    bool isDefined = isDefinition;
    for (const Index i : code.placesOf(code[name].text)) {
        const Node* around = code.around(i, Node::Kind::Function);
        if (around && around->name == i)
            isDefined |= parametersOf(code, i) == parametersOf(code, name);
        else if (!code.declaredAt(i) && !(isDefinition && definition->holds(i)))
            use = i;
    }
    const Index start = code.statementStart(name);
    if (code.firstIn({start, name}, "maybe_unused virtual extern") != none) return std::nullopt;
    if (!isDefined && use != none && code[code.partner(name + 1) + 1] != "=" && !definition)
        return code.problem(missingBody, name, {code.quote(name), code.lineOf(use)});
    // Whoever has put a call in a comment knows that it does not run yet.
    const auto mentionsIt = [&, call = std::string(code[name].text) + '('](const Token& token) {
        if (token.kind == Token::Kind::Comment) return token.text.find(call) != std::string::npos;
        return token.kind == Token::Kind::Directive &&
               token.text.find(code[name].text) != std::string_view::npos;
    };
    if (!isDefinition || use != none || std::ranges::any_of(code.allTokens(), mentionsIt))
        return std::nullopt;
    if (isASpareFormula(code, name)) return std::nullopt;
    return code.problem(neverCalled, name, {code.quote(name)});
}

} // namespace

Problem missingCall(const Code& code, Index name) {
    const std::vector<Code::Declared> forms = code.overloadsOf(name);
    const bool takesNothing = !forms.empty() && (*forms[0].tree)[forms[0].symbol->name + 2] == ")";
    const Problem problem =
        code.problem(notCalled, name, {code.quote(name), takesNothing ? "" : "…"});
    return takesNothing ? problem.fixedBy(code.insertAfter(name, "()")) : problem;
}

Finding findFunctionSlip(const Code& code, Index at) {
    if (!code.isName(at)) return std::nullopt;
    if (const Symbol* declared = code.declaredAt(at))
        return declared->kind == Symbol::Kind::Function ? unmatchedFunction(code, *declared)
                                                        : std::nullopt;
    return code[at + 1] == "(" ? thrownAway(code, at) : onlyNamed(code, at);
}

} // namespace palanca::mistakes
