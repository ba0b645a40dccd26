// Values that are not what a function, or an operator, takes.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Vocabulary.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule wrongArguments{
    "wrong-arguments",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "The values given to `%1` are not the ones that it takes. Check "
                                 "their number, order and type: `%2`"),
    {"⟦bounce⟧(game);", R"(⟦bounce⟧(game, "high");)", "game.speed = ⟦max⟧(game.ball, 1);",
     R"(draw: canvas.⟦picture⟧("a", 10, 20);)", "bounce(game, 2);"}};

const Rule needsBraces{
    "needs-braces",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%1` takes these values together, as one `%2`, so they go between braces: `%3`."),
    {"List<Box, 4> coins; coins.add(⟦640, 200, 16, 16⇒{640, 200, 16, 16}⟧); game.hero = coins[0];",
     "game.rocks.add(⟦game.ball, 0⇒{game.ball, 0}⟧);",
     "draw: canvas.circle(⟦10, 20⇒{10, 20}⟧, 4, WHITE);",
     "draw: canvas.box(game.hero, ⟦255, 0, 0⇒{255, 0, 0}⟧);"}};

const Rule testOfOtherType{
    "test-of-other-type",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%1` takes a `%2`, but the items of `%3` are each a `%4`. Give "
                                 "`%5` a function that takes a `%4`."),
    {"top: bool isGone(Vec at) { return at.y > 9; } update: game.rocks.removeIf(⟦isGone⟧);",
     "top: bool isGone(Rock rock) { return rock.at.y > 9; } update: game.rocks.removeIf(isGone);"}};

const Rule wrongTest{
    "wrong-test",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`%1` needs the name of a function, with no parentheses after it. That function must take "
        "one item of this list and give back a value, and no other function may have its name."),
    {"top: bool old(int) { return true; } bool old(Vec) { return true; } update: "
     "game.laps.⟦removeIf⟧(old);",
     "game.laps.⟦removeIf⟧(game.score > 2);",
     "game.laps.removeIf([](int lap) { return lap > 2; });"}};

const Rule wrongOperands{
    "wrong-operands",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%1` does not work between a `%2` and a `%3`. Use the part that "
                                 "you mean, such as a position's `.x`."),
    {"if (game.ball ⟦>→.x >⟧ 3) game.score++;", "game.hero ⟦+=→.x +=⟧ 1;"}};

const Rule joinedTexts{
    "joined-texts",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "`+` does not join two texts in quotes. Write them as one, or make "
                      "the first a `Text`: `Text(\"Game \") + \"over\"`."),
    {R"(markMoment("Game " ⟦+→⟧ "over");)"}};

const Rule wrongType{
    "wrong-type",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "The types do not match here: this gives one kind of value where another is "
                      "needed, such as a text or a `Vec` in place of a number."),
    {R"(game.score = ⟦"ten"→10⟧;)"}};

Index calleeOf(const Code& code, Index at, const Diagnostic& error) {
    const std::string spelling =
        error.captured(R"((?:call to|arguments to function|argument \d+ of) '[^'(]*?(\w+)[('])");
    if (const Index named = nearestSpelled(code, at, spelling); code[named + 1] == "(")
        return named;
    if (error.inHeader && code[at + 1] == "(") return at;
    const bool isOwnBracket =
        among(code[at], "( )") && (error.inHeader || error.says("arguments|brace-enclosed"));
    Index open = isOwnBracket ? std::min(at, code.partner(at)) : code.parent(at);
    while (open != none && !code.isBlock(open) && !(code[open] == "(" && code.isName(open - 1)))
        open = code.parent(open);
    return code[open] == "(" ? open - 1 : none;
}

Expression listBefore(const Code& code, Index member) {
    return {code.chainAround(member).first, member - 2};
}

Problem badTest(const Code& code, Index callee) {
    const Index test = callee + 2;
    const std::vector<Code::Declared> forms = code.overloadsOf(test);
    const std::string_view item = code.typeOf(listBefore(code, callee)).item;
    if (forms.size() != 1 || code[test + 1] != ")" || forms[0].parameters().size() != 1 ||
        item.empty() || forms[0].parameters()[0]->type.name == item)
        return code.problem(wrongTest, callee, {code.quote(callee)});
    return code.problem(testOfOtherType, test,
                        {code.quote(test), textOf(forms[0].parameters()[0]->type.name),
                         code.quote(listBefore(code, callee)), textOf(item), code.quote(callee)});
}

/// Where a struct is wanted, and its fields are given one by one.
Finding looseFields(const Code& code, Index callee, const Code::Declared& function) {
    const std::vector<Expression> given = code.itemsOf(callee + 1);
    std::size_t next = 0;
    for (const Symbol* parameter : function.parameters()) {
        if (next + 1 >= given.size()) break;
        std::string_view type = parameter->type.name == "Paint" ? "Color" : parameter->type.name;
        if (type == "Item") type = code.typeOf(listBefore(code, callee)).item;
        const std::vector<Code::Declared> fields = code.fieldsOf(type);
        const SimpleType first = code.typeOf(given[next++]);
        const bool fitsFirstField =
            !fields.empty() && (isNumber(first) || first.name == fields[0].symbol->type.name ||
                                parameter->type.name == "Item");
        if (!fitsFirstField || first.name == type || type == "Text") continue;
        const std::size_t count = parameter->type.name == "Item" ? given.size() : fields.size();
        if (type == "Box" && next - 1 + fields.size() > given.size())
            break; // it would have no size
        const Expression loose{given[next - 1].first,
                               given[std::min(next - 1 + count, given.size()) - 1].last};
        return code
            .problem(needsBraces, loose,
                     {code.quote(callee), textOf(type), '{' + code.quote(loose) + '}'})
            .fixedBy('{' + code.spelling(loose) + '}');
    }
    return std::nullopt;
}

Problem badOperands(const Code& code, Index at, const Diagnostic& error) {
    const Index op = nearestSpelled(code, at, error.captured(R"('operator([^']+)')"));
    const Index sign = op == none ? at : op;
    if (code.binding(sign) == Binding::None || code[sign] == "=")
        return code.problem(wrongType, at);
    const SimpleType left = code.typeOf(code.leftOf(sign));
    const SimpleType right = code.typeOf(code.rightOf(sign));
    if (code[sign] == "+" && left.name == "char" && right.name == "char")
        return code.problem(joinedTexts, sign);
    if (left.name.empty() || right.name.empty() || left.isPointer || right.isPointer ||
        left.isArray || right.isArray)
        return code.problem(wrongType, at);
    return code.problem(wrongOperands, sign,
                        {code.quote(sign), textOf(left.name), textOf(right.name)});
}

} // namespace

Finding explainCall(const Code& code, const Diagnostic& error) {
    if (!error.inHeader &&
        !error.says("too (few|many) arguments|no match|no viable|convert|conversion|invalid "
                    "(operands|initialization|"
                    "argument type|cast)|cannot (bind|initialize|increment)|incompatible "
                    "type|wrong type argument|no '.*' declared for postfix"))
        return std::nullopt;
    if (!error.inHeader && error.says("^expected")) return std::nullopt;
    const Index at = code.at(error.line, error.column);
    if (error.says("operator|operands|overloaded '") && !error.inHeader)
        return badOperands(code, at, error);
    const Index callee = calleeOf(code, at, error);
    if (callee == none) return code.problem(wrongType, at);
    if (among(code[callee], "removeIf sortBy")) return badTest(code, callee);
    if (const std::vector<Code::Declared> forms = code.overloadsOf(callee); forms.size() == 1)
        if (Finding found = looseFields(code, callee, forms[0])) return found;
    QStringList forms;
    for (const Signature& signature : signaturesOf(code, callee)) forms << signature.text;
    return code.problem(
        wrongArguments, callee,
        {code.quote(callee), forms.isEmpty() ? code.quote(callee) + "(…)" : forms.join("`; `")});
}

} // namespace palanca::mistakes
