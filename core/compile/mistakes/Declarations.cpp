// A type that is missing, or that stands where none goes.
#include "compile/mistakes/Mistakes.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule noType{"missing-type",
                  Rule::Derails,
                  QT_TRANSLATE_NOOP("Problem", "`%1` needs a type before its name, such as `int` "
                                               "for a whole number or `float` for decimals."),
                  {"top: const ⟦LIVES→int LIVES⟧ = 3;",
                   "top: int twice(⟦n→int n⟧) { return n * 2; }",
                   "top: float sum(float a, ⟦b→float b⟧) { return a + b; }",
                   "for (⟦i⇒int i⟧ = 0; i < 3; i++) game.score += i;"}};

const Rule noResultType{
    "missing-result-type",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "`%1` needs a type before its name: the one that it gives back, "
                                 "or `void` if it gives nothing."),
    {"top: ⟦push⇒void push⟧(Box& box) { box.x += 1; }", "top: ⟦four→int four⟧() { return 4; }"}};

const Rule comparedInDeclaration{
    "compared-in-declaration",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem",
        "A new variable gets its first value with a single `=`. Two of them only compare."),
    {"int n ⟦==⇒=⟧ 3; game.score = n;", "top: const float DRAG ⟦==⇒=⟧ 2;"}};

const Rule changedInDeclaration{
    "changed-in-declaration",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "The type makes a new variable, which has no value yet for `%1` to change. "
                      "Give it one with `=`, or take the type away to change one that exists."),
    {"int n ⟦+=→=⟧ 1; game.score = n;"}};

const Rule nameHidesType{
    "name-hides-type",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "`%1` is a type, but the variable on line %2 has the same name "
                                 "and hides it. Give the variable another name."),
    {"Rock Rock = {};\n    ⟦Rock⟧ other = Rock;", "Rock rock = {}; game.rocks.add(rock);"}};

const Rule typeInCall{
    "type-in-call",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "Types go where a function is defined, not where it is called. "
                                 "Here give it only the value, without `%1`."),
    {"bounce(game, ⟦float ⇒⟧3);", "bounce(⟦Game& ⇒⟧game, 3);",
     "game.score = randomInt(⟦int ⇒⟧MAX_LIVES, 6);"}};

const Rule typeAsValue{
    "type-as-value",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%1` is a type, and a value is needed here. Write the name of a variable of that type."),
    {"⟦Game⇒game⟧.score = 1;", "game.score = ⟦int→3⟧;", "bounce(⟦Game⇒game⟧, 2);"}};

bool namesAType(const Code& code, Index i) {
    return code.isBuiltInType(i) || (code.resolve(i).is(Symbol::Kind::Type) && !code.declaredAt(i));
}

Finding inHeading(const Code& code, Index name) {
    const Index body = code.partner(name + 1) + 1;
    if (!code.isName(name) || code[name + 1] != "(" || !among(code[body], "{ ;") ||
        code.functionBody(name) != none)
        return std::nullopt;
    if (code[body] == "{" && code.statementStart(name) == name &&
        !code.resolve(name).is(Symbol::Kind::Type) && code.parent(name) == none) {
        const Problem problem = code.problem(noResultType, name, {code.quote(name)});
        return code.firstIn({body, code.partner(body)}, "return") == none
                   ? problem.fixedBy(Problem::Fix{{code[name].offset, 0}, "void "})
                   : problem;
    }
    for (const Expression parameter : code.itemsOf(name + 1))
        if (parameter.first == parameter.last && code.isName(parameter.first) &&
            !code.isType(parameter.first) && code.declaresName(name) &&
            !code.resolve(parameter.first))
            return missingType(code, parameter.first);
    return std::nullopt;
}

Finding hiddenType(const Code& code, Index name) {
    if (code.statementStart(name) != name || !code.isName(name + 1)) return std::nullopt;
    const std::vector<const Symbol*> named = code.symbolsNamed(code[name].text);
    if (std::ranges::count(named, Symbol::Kind::Type, &Symbol::kind) == 0) return std::nullopt;
    for (const Symbol* other : named)
        if (other->kind == Symbol::Kind::Variable && other->name < name - 1 &&
            name <= other->scopeEnd)
            return code.problem(nameHidesType, name, {code.quote(name), code.lineOf(other->name)});
    return std::nullopt;
}

Finding misplacedType(const Code& code, Index type) {
    if (!namesAType(code, type) || code.functionBody(type) == none) return std::nullopt;
    const Index open = code.parent(type);
    const bool isArgument = code[open] == "(" && among(code[type - 1], "( ,") &&
                            code.isName(open - 1) && !code.declaresName(open - 1);
    const Index value = type + (code[type + 1] == "&" ? 2 : 1);
    if (isArgument && code[value].kind != Token::Kind::Symbol)
        return code
            .problem(typeInCall,
                     TextSpan{code[type].offset, code[value].offset - code[type].offset},
                     {code.quote({type, value - 1})})
            .fixedBy("");
    const bool isAValue =
        isArgument ? among(code[type + 1], ", )")
                   : code.binding(type - 1) != Binding::None && among(code[type + 1], "; )");
    const bool isEnum = code.around(code.own(type) ? code.own(type)->name : none, Node::Kind::Enum);
    if (!isAValue && (code[type + 1] != "." || isEnum)) return std::nullopt;
    const Problem problem = code.problem(typeAsValue, type, {code.quote(type)});
    for (const Symbol* local : code.localsAt(type))
        if (local->type.name == code[type].text && !code.isBuiltInType(type))
            return problem.fixedBy(code.spelling({local->name, local->name}));
    return problem;
}

} // namespace

Problem missingType(const Code& code, Index name) {
    const Problem problem = code.problem(noType, name, {code.quote(name)});
    return code[name - 2] == "for" ? problem.fixedBy(Problem::Fix{{code[name].offset, 0}, "int "})
                                   : problem;
}

Finding explainDeclaration(const Code& code, const Diagnostic& error) {
    const Expression line = tokensAround(code, error);
    for (Index i = line.first; i <= line.last; i++) {
        if (Finding found = inHeading(code, i)) return found;
        if (code[i] == "==" && code.isName(i - 1) && namesAType(code, i - 2) && code.isInBlock(i))
            return code.problem(comparedInDeclaration, i).fixedBy("=");
        if (among(code[i], "+= -= *= /= ++ --") && code.isName(i - 1) && namesAType(code, i - 2))
            return code.problem(changedInDeclaration, i, {code.quote(i)});
        if (Finding found = hiddenType(code, i)) return found;
        if (error.says("^expected|does not refer to a value|unexpected type name|cannot use dot"))
            if (Finding found = misplacedType(code, i)) return found;
    }
    return std::nullopt;
}

} // namespace palanca::mistakes
