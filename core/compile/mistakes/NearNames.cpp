// The name that a slip of the fingers has spoiled. One that would not fit its place is no help.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Vocabulary.h"

#include <algorithm>
#include <set>

namespace palanca::mistakes {
namespace {

const Rule mistypedName{
    "mistyped-name",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "Nothing is called `%1`. Did you mean `%2`?"),
    {"game.speed = ⟦GRAVTIY⇒GRAVITY⟧;", "game.score = ⟦randomint⇒randomInt⟧(1, 6);",
     "⟦flaot⇒float⟧ drop = 2;\n    game.speed = drop;",
     "int año = 1;\n    game.score = ⟦añoo⇒año⟧;", "⟦If⇒if⟧ (input.up.held) game.score++;",
     "top: int four() { ⟦retrun⇒return⟧ 4; }"}};

const Rule mistypedMember{
    "mistyped-member",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%3` has nothing called `%1`. Did you mean `%2`?"),
    {"game.⟦scor⇒score⟧ = 1;", "draw: canvas.⟦circel⇒circle⟧(game.ball, 4, WHITE);",
     "game.scene = Scene::⟦play⇒Play⟧;"}};

const Rule noSuchMember{
    "unknown-member",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%2` has nothing called `%1`. Check the spelling, and look at what `%2` holds."),
    {"game.⟦lives→score⟧ = 3;", "game.⟦scores⟧(3);"}};

using Spellings = std::vector<std::string_view>;

/// The same but for capitals and one letter that is missing, extra, wrong or swapped.
bool isOneSlip(QString typed, QString meant) {
    typed = typed.toLower();
    meant = meant.toLower();
    if (typed.size() < 3) return typed == meant;
    const auto common = std::ranges::mismatch(typed, meant).in1 - typed.begin();
    typed.remove(0, common);
    meant.remove(0, common);
    while (!typed.isEmpty() && meant.endsWith(typed.back())) {
        typed.chop(1);
        meant.chop(1);
    }
    const bool isSwap =
        typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0];
    return isSwap || (typed.size() <= 1 && meant.size() <= 1);
}

bool fitsAt(const Code& code, Index name, const Code::Declared& candidate) {
    const Symbol& symbol = *candidate.symbol;
    const bool isType = symbol.kind == Symbol::Kind::Type;
    const bool isFunction = symbol.kind == Symbol::Kind::Function;
    if (code[name + 1] == "(") {
        const std::size_t given = code.itemsOf(name + 1).size();
        if (isType) return code.statementStart(name) != name;
        return isFunction && (given <= candidate.parameters().size() || code[name - 1] == "." ||
                              (*candidate.tree)[symbol.name] == "say");
    }
    if (code.isName(name + 1) || among(code[name + 1], ":: {")) return isType;
    if (isType)
        return among(code[name + 1], "& * < > , )") && code.binding(name - 1) == Binding::None &&
               (code.functionBody(name) == none || code[name + 1] != ")");
    if (isFunction) return code[name - 1] == "." || among(code[name - 2], "removeIf sortBy");
    if (code[name + 1] == "." && (isNumber(symbol.type) || symbol.kind == Symbol::Kind::EnumValue))
        return false;
    const Expression chain = code.chainAround(name);
    if (code.binding(chain.last + 1) == Binding::Assign && symbol.scope == none &&
        symbol.type.isConst)
        return false;
    const std::string_view wanted = chain.last == name ? code.typeWantedFor(chain).name : "";
    // A key counts as a number to the compiler, but is never meant as one.
    if (symbol.type.name == "Key")
        return wanted == "Key" || among(code[code.parent(name) - 1], "anyOf");
    return !isNumber({wanted}) || code.fieldsOf(symbol.type.name).empty();
}

Spellings keywordsThatFit(const Code& code, Index name) {
    Spellings words;
    if (code.isName(name + 1) || code.isBuiltInType(name + 1) || code[name + 1] == "&")
        words = {"int",  "float", "double", "bool",   "char",
                 "void", "auto",  "const",  "struct", "enum"};
    if (code.statementStart(name) != name) {
        if (words.empty() && code[name + 1] != "(") words = {"true", "false"};
    } else if (code[name + 1] == "(") {
        words = {"if", "for", "while", "switch", "return"};
    } else if (code.binding(name + 1) != Binding::Assign && code[name + 1] != ".") {
        words.insert(words.end(), {"else", "case", "return", "break", "continue"});
    }
    return words;
}

Spellings namesThatFit(const Code& code, Index at) {
    Spellings known = keywordsThatFit(code, at);
    for (const Symbol* local : code.localsAt(at))
        if (fitsAt(code, at, {&code, local})) known.push_back(code[local->name].text);
    for (const Code* text : {&code, &apiCode()})
        for (const Symbol* global : globalsOf(*text))
            if ((text != &code || global->name < at) && fitsAt(code, at, {text, global}))
                known.push_back((*text)[global->name].text);
    return known;
}

/// With a fix if just one known name is a slip away; else the compiler's guess will do.
Finding mistyped(const Code& code, Index name, const Spellings& known, const Diagnostic& error) {
    const QString typed = textOf(code[name].text);
    std::set<std::string_view> near;
    for (const std::string_view candidate : known)
        if (code[name] != candidate && isOneSlip(typed, textOf(candidate))) near.insert(candidate);
    const auto differsInLetters = [&](std::string_view one) {
        return typed.compare(textOf(one), Qt::CaseInsensitive) != 0;
    };
    if (!std::ranges::all_of(near, differsInLetters)) std::erase_if(near, differsInLetters);

    const std::string guess = error.captured(R"(did you mean '(?:[^']* )?(?:\w+::)*(\w+)[('])");
    const bool guessIsKnown = std::ranges::count(known, guess) > 0 && code[name] != guess;
    if (near.empty() && !guessIsKnown) return std::nullopt;
    const std::string meant =
        near.empty() || near.contains(guess) ? guess : std::string(*near.begin());
    Problem problem = code.problem(mistypedName, name, {typed, textOf(meant)});
    if (near.size() == 1) problem.fix = {problem.span, meant};
    return problem;
}

} // namespace

Finding asMistypedName(const Code& code, Index name, const Diagnostic& error) {
    return mistyped(code, name, namesThatFit(code, name), error);
}

Problem unknownMember(const Code& code, Index name, const Diagnostic& error) {
    std::string type = error.captured(
        R"((?:member of|named '\w+' in) '(?:const )?(\w+)|'(?:const )?(?:struct |class )?([\w:]+)[^']*'(?: \{aka.*\})? has no member)");
    if (type.empty()) type = code[name - 2].text;
    const Code& owner = code.membersOf(type).empty() ? apiCode() : code;
    Spellings known;
    for (const Symbol* member : owner.membersOf(type))
        if (!member->isPrivate && owner[member->name] != type &&
            fitsAt(code, name, {&owner, member}))
            known.push_back(owner[member->name].text);
    Finding found = mistyped(code, name, known, error);
    if (!found) return code.problem(noSuchMember, name, {code.quote(name), textOf(type)});
    found->rule = &mistypedMember;
    found->details << textOf(type);
    return *found;
}

} // namespace palanca::mistakes
