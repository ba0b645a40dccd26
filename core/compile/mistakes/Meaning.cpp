// Code that is well written but asks for something that cannot be done.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Vocabulary.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule declaredTwice{
    "declared-twice",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "The name `%1` is already declared on line %2. Remove one of the "
                                 "two, or give this one another name."),
    {"top: const float ⟦GRAVITY→PULL⟧ = 5;", "int hits = 1;\n    int ⟦hits→misses⟧ = 2;"}};

const Rule nameTaken{
    "name-taken",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "The name `%1` is already taken by Palanca or by C++. Choose another one."),
    {"top: const int ⟦LEFT→WEST⟧ = 1;", "top: struct ⟦Box→Crate⟧ { int size; };"}};

const Rule noGame{
    "missing-game",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "There is no `Game` above this line. Write `struct Game { };` "
                                 "there, with all that the game remembers between its braces."),
    {"file: #include \"palanca.h\"\nvoid update(⟦Game⟧& game, const Input&) {}\nvoid draw(const "
     "Game& game, Canvas&) {}",
     "game.score++;"}};

const Rule missingFunction{
    "missing-function",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "This game needs a function that starts exactly like this: `%1`"),
    {"file: #include \"palanca.h\"\nstruct Game {};\nvoid ⟦Update→update⟧(Game&, const Input&) "
     "{}\nvoid draw(const Game&, Canvas&) {}",
     "file: #include \"palanca.h\"\nstruct Game {};\nvoid update(Game&, const Input&) {⟦}⟧",
     "file: #include \"palanca.h\"\nstruct Game {};\nvoid update(Game&, const Input&) {}\nvoid "
     "⟦draw⟧(Game&, Canvas&) {}"}};

const Rule buttonAsCondition{
    "button-as-condition",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "A button is not true or false by itself. Add `.held` for “is "
                                 "down” or `.pressed` for “has just gone down”."),
    {"if (input.⟦space→space.held⟧) game.score++;"}};

const Rule notAFunction{
    "not-a-function",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%1` is a value here, not a function, so it cannot be followed "
                                 "by parentheses. To multiply, write `*` before them."),
    {"if (input.up.⟦held⟧()) game.score++;", "int n = 2; game.score = ⟦n→n *⟧(n + 1);"}};

const Rule tooManyValues{
    "too-many-values",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "There are more values between these braces than there is room for."),
    {"top: const Vec WIND = {1, 2, 3⟦}⟧;", "top: const Vec WIND = {1, 2};",
     "List<Vec> path = {{1, 2, ⟦3⟧},\n{4, 5}};"}};

const Rule remainderOfDecimals{
    "remainder-of-decimals",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "`%` only works with whole numbers. With decimals, use `wrap(value, size)`."),
    {"game.speed = game.speed ⟦%⟧ 10;", "game.speed = wrap(game.speed, 10);"}};

const Rule returnWithoutValue{
    "return-without-value",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "This function has to give back a value, so write one after `return`."),
    {"top: int lives() { ⟦return→return 3⟧; }"}};

const Rule returnInVoid{
    "return-in-void",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "This function is `void`, so it cannot give back a value. Change "
                                 "`void` to the value's type, or remove the value."),
    {"top: void lives() { ⟦return⟧ 3; }", "top: int lives() { return 3; }"}};

const Rule changesConstant{
    "changes-constant",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%1` is a constant, so the game cannot change it. For a value "
                                 "that changes, add a field to `Game` that starts as `%1`."),
    {"if (input.up.held) ⟦GRAVITY→game.speed⟧ = 0;"}};

const Rule changesGameInDraw{
    "changes-game-in-draw",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem", "Drawing can look at the game but not change it. Make this change in `update`."),
    {"draw: ⟦game⟧.score++;", "draw: ⟦game⟧.laps.add(1);", "draw: bounce(⟦game⟧, 5);",
     "game.score++;"}};

const Rule changesReadOnly{
    "changes-read-only",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%1` is marked `const` here, so it can be read but not changed."),
    {"top: void nudge(const Vec& at) { ⟦at⟧.x = 1; }", "top: void nudge(Vec& at) { at.x = 1; }"}};

Finding nameClash(const Code& code, Index at, const Diagnostic& error) {
    const std::string spelling = error.captured(R"('(?:[^'(]*[ :&*])?(\w+)(?: ?[(\[][^']*)?')");
    const Index name = nearestSpelled(code, at, spelling);
    if (name == none) return std::nullopt;
    const int other = textOf(error.captured(R"(game\.cpp:(\d+):\d+: note)")).toInt();
    if (other == 0 || error.inHeader) return code.problem(nameTaken, name, {textOf(spelling)});
    return code.problem(declaredTwice, name, {textOf(spelling), QString::number(other)});
}

Finding changeToConst(const Code& code, Index at) {
    for (Index i = code.statementStart(at); i < code.size() && code[i] != ";"; i++) {
        const Symbol* declared = code.isName(i) && code[i - 1] != "." ? code.lookUp(i) : nullptr;
        if (!declared || !declared->type.isConst || declared->kind == Symbol::Kind::EnumValue)
            continue;
        const QStringList name = {textOf(code[i].text)};
        if (declared->scope == none) return code.problem(changesConstant, i, name);
        if (declared->kind == Symbol::Kind::Parameter && declared->type.name == "Game" &&
            code.find(declared->scope + 1, "Canvas") != none)
            return code.problem(changesGameInDraw, i);
        return code.problem(changesReadOnly, i, name);
    }
    const Index first = code.statementStart(at);
    const bool isOfApi = among(code[first], "DT WHITE BLACK");
    return code.problem(isOfApi ? changesConstant : changesReadOnly, first,
                        {textOf(code[first].text)});
}

Finding uncalledMember(const Code& code, Index at, const Diagnostic& error) {
    const std::string spelling =
        error.captured(R"(member function '[^'(]*?(\w+)\(|cannot convert '\w+::(\w+)')");
    const Index name = spelling.empty() ? at : nearestSpelled(code, at, spelling);
    if (!code.isName(name)) return std::nullopt;
    return missingCall(code, name);
}

/// Of a List in braces, g++ only says that something is wrong, at its very end.
Finding overfullItem(const Code& code, Index close, const Diagnostic& error) {
    const std::string type = error.captured(R"(initializer list>' to '(?:const )?List<(\w+))");
    const std::size_t room = code.fieldsOf(type).size();
    if (room == 0 || code[close] != "}" || code.partner(close) == none) return std::nullopt;
    for (const Expression item : code.itemsOf(code.partner(close)))
        if (code[item.first] == "{" && code.itemsOf(item.first).size() > room)
            return code.problem(tooManyValues, code.itemsOf(item.first)[room]);
    return std::nullopt;
}

} // namespace

Problem missingGame(const Code& code, Index at) { return code.problem(noGame, at); }

Finding explainMeaning(const Code& code, const Diagnostic& error) {
    const Index at = code.at(error.line, error.column);
    if (error.says("redefinition|redeclar|conflict|duplicate member|multiple "
                   "definition|ambiguating|shadows a parameter|cannot be overloaded"))
        return nameClash(code, at, error);
    if (error.says("read-only|discards qualifiers|const-qualified|const qualifier|'const' "
                   "qualifier|not marked const") ||
        error.words.contains("would lose const"))
        return changeToConst(code, at);
    if (error.says("Button'.*(bool|unary)|operator(!|&&|\\|\\||==)'.*Button'"))
        return code.problem(buttonAsCondition, at);
    if (error.says(
            "invalid use of (non-static )?member function|must be called|from type '[^']*::\\)\\("))
        return uncalledMember(code, at, error);
    if (error.says("invalid operands") && code[at] == "%")
        return code.problem(remainderOfDecimals, at);
    if (error.says("too many initializers|excess elements")) return code.problem(tooManyValues, at);
    if (Finding found = overfullItem(code, at, error)) return found;
    if (error.says(
            "used as a function|is not a function|no match for call|provide a call operator")) {
        const Index open = code[at] == ")"
                               ? code.partner(at)
                               : (code[at] == "(" ? at : code.firstIn({at, at + 8}, "("));
        if (code.isName(open - 1) && !error.inHeader)
            return code.problem(notAFunction, open - 1, {code.quote(open - 1)});
    }
    if (error.says("assignment of function|non-object type") && code[at] == "=")
        return missingCall(code, at - 1);
    if (error.says("with no value|should return a value"))
        return code.problem(returnWithoutValue, code.statementStart(at));
    if (error.says("return-statement with a value|should not return a value"))
        return code.problem(returnInVoid, code.statementStart(at));
    return std::nullopt;
}

Problem explainMissingPart(const Code& code, const Diagnostic& error) {
    const QString needed = textOf(error.captured("a game needs: ([^\"\n]*)"));
    if (needed.isEmpty() && !error.says("'Game'|'::Game'"))
        return unexplained(code, code.span(code.size() - 1, code.size() - 1));
    const bool isFunction = needed.startsWith("void");
    const QString name = isFunction ? needed.section(' ', 1).section('(', 0, 0) : "Game";
    Index place = code.size() - 1;
    for (const Symbol* global : globalsOf(code))
        if (name.compare(textOf(code[global->name].text), Qt::CaseInsensitive) == 0)
            place = global->name;
    return code.problem(isFunction ? missingFunction : noGame, place, {needed});
}

} // namespace palanca::mistakes
