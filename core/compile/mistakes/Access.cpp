// A dot, an arrow or square brackets on the wrong kind of thing.
#include "compile/mistakes/Mistakes.h"

namespace palanca::mistakes {
namespace {

const Rule arrowForDot{
    "arrow-for-dot",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "`->` is only for pointers, and `%1` is not one. Write a dot: `%1.%2`."),
    {"game⟦->⇒.⟧score = 1;", "game.speed = game.rocks[0].at⟦->⇒.⟧x;"}};

const Rule dotForArrow{
    "dot-for-arrow",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` is a pointer, so its parts are reached with an arrow: `%1->%2`."),
    {"Vec* at = &game.ball; at⟦.⇒->⟧x = 1;"}};

const Rule noParts{
    "no-parts",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem",
                      "`%1` is of type `%3`, which has no named parts, so `.%2` cannot follow it."),
    {"game.speed⟦.x→⟧ = 1;", "int marks[3] = {}; game.score = marks⟦.size⟧();"}};

const Rule notAList{
    "not-a-list",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "`%1` is one value, not a list, so it takes no `[ ]`."),
    {"game.score⟦[0]→⟧ = 1;", "game.speed = game.ball⟦[1]→.y⟧;",
     "game.score = game.laps[0]⟦[1]→⟧;"}};

const Rule squaresForCall{
    "squares-for-call",
    Rule::Refused,
    QT_TRANSLATE_NOOP(
        "Problem", "`%1` is a function, so its values go in parentheses, not in square brackets."),
    {"game.speed = sine⟦[30]⇒(30)⟧;"}};

const Rule badIndex{
    "bad-index",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "What goes between `[ ]` must be a whole number, and `%1` is not. "
                                 "For one with decimals, use `roundDown`."),
    {"int marks[3] = {}; game.score = marks[⟦game.timer→roundDown(game.timer)⟧];",
     "int marks[⟦2.5⟧];"}};

const Rule keyAsLetter{
    "key-as-letter",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "A key goes by its name, with no quotes: `%1`."),
    {"if (input.key(⟦'w'⇒KEY_W⟧).pressed) game.score++;",
     R"(if (input.anyOf(⟦"space"⇒SPACE⟧, UP).held) game.score++;)",
     "if (input.key(⟦W⇒KEY_W⟧).held) game.score++;"}};

const Rule digitAsKey{
    "digit-as-key",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "The keys of the digits go by their number: `%1`."),
    {"if (input.⟦key(KEY_1)⇒digit(1)⟧.pressed) game.score++;",
     "if (input.⟦key('2')⇒digit(2)⟧.pressed) game.score++;"}};

const Rule changedLetter{
    "changed-letter",
    Rule::Refused,
    QT_TRANSLATE_NOOP("Problem", "A letter of a `Text` can be read but not changed. Join a new "
                                 "text from its parts: `%1`"),
    {R"(Text word = "cat"; word⟦[1]⟧ = "u"; markMoment(word);)"}};

Finding afterOwner(const Code& code, Index mark) {
    const Expression owner{code.chainAround(mark + 1).first, mark - 1};
    const SimpleType type = code.typeOf(owner);
    const QStringList details{code.quote(owner), code.quote(mark + 1),
                              textOf(type.name) + (type.isArray ? "[]" : "")};
    if (type.name.empty()) return std::nullopt;
    if (code[mark] == "->")
        return type.isPointer ? std::nullopt
                              : Finding(code.problem(arrowForDot, mark, details).fixedBy("."));
    const bool isPlain = isNumber({type.name}) || among({.text = type.name}, "bool char");
    if (isPlain || type.isArray) return code.problem(noParts, Expression{mark, mark + 1}, details);
    return type.isPointer ? Finding(code.problem(dotForArrow, mark, details).fixedBy("->"))
                          : std::nullopt;
}

Finding subscript(const Code& code, Index open) {
    Index name = open - 1;
    while (among(code[name], "] )") && code.partner(name) != none) name = code.partner(name) - 1;
    if (!code.isName(name) || code.partner(open) == none) return std::nullopt;
    const Expression whole{open, code.partner(open)};
    const Expression index{open + 1, whole.last - 1};
    const Expression owner{code.chainAround(name).first, open - 1};
    if (name == open - 1 && code.resolve(name).is(Symbol::Kind::Function))
        return code.problem(squaresForCall, whole, {code.quote(name)})
            .fixedBy('(' + code.spelling(index) + ')');
    const SimpleType type = code.typeOf(owner);
    const SimpleType place = code.typeOf(index);
    if (!place.name.empty() && (isDecimal(place) || place.isPointer || place.isArray) &&
        type.name != "List")
        return code.problem(badIndex, index, {code.quote(index)});
    // An array of arrays looks just like one of numbers, so the compiler has the last word.
    const bool isSingle = !type.name.empty() && !type.isArray && !type.isPointer &&
                          type.item.empty() && type.name != "Text";
    return isSingle ? Finding(code.problem(notAList, whole, {code.quote(owner)})) : std::nullopt;
}

Finding assignedLetter(const Code& code, Index open) {
    const Index close = code.partner(open);
    if (!code.isName(open - 1) || close == none || code[close + 1] != "=") return std::nullopt;
    const Expression owner{code.chainAround(open - 1).first, open - 1};
    const SimpleType type = code.typeOf(owner);
    if (type.name != "Text" || type.isArray || type.isPointer) return std::nullopt;
    const QString meant = QString("%1 = %1.part(0, %2) + %3 + %1.part(%2 + 1, %1.length());")
                              .arg(code.quote(owner), code.quote({open + 1, close - 1}),
                                   code.quote(code.rightOf(close + 1)));
    return code.problem(changedLetter, Expression{open, close}, {meant});
}

Finding spelledDigit(const Code& code, Index key) {
    if (code[key - 1] != "." || code[key + 1] != "(" || code[key + 3] != ")" || code.own(key))
        return std::nullopt;
    const QString digit = code.quote(key + 2).remove("KEY_").remove('"').remove('\'');
    if (digit.size() != 1 || !digit[0].isDigit() || code.resolve(key + 2)) return std::nullopt;
    const QString meant = "digit(" + digit + ')';
    return code.problem(digitAsKey, Expression{key, key + 3}, {meant}).fixedBy(meant.toStdString());
}

Finding spelledKey(const Code& code, Index at) {
    if (!among(code[code.parent(at) - 1], "key anyOf") || !among(code[at - 1], "( ,") ||
        code.resolve(at))
        return std::nullopt;
    QString name = code.quote(at).remove('"').remove('\'').toUpper();
    if (code[at].kind == Token::Kind::Quoted && name.trimmed().isEmpty()) name = "SPACE";
    if (name.size() == 1 && name[0] >= 'A' && name[0] <= 'Z')
        name.prepend("KEY_");
    else if (code[at].kind != Token::Kind::Quoted)
        return std::nullopt;
    const bool isKey = name.startsWith("KEY_") ||
                       QString("LEFT RIGHT UP DOWN SPACE ENTER CLICK").split(' ').contains(name);
    const Problem problem = code.problem(keyAsLetter, at, {isKey ? name : "KEY_W"});
    return isKey ? problem.fixedBy(name.toStdString()) : problem;
}

} // namespace

Finding explainAccess(const Code& code, const Diagnostic& error) {
    const Expression line = tokensAround(code, error);
    const bool isOfAMember = error.says("request for member|base operand|member reference");
    const bool isOfAnIndex = error.says(
        R"(subscript|operator\[\]|size of array|array size|converted constant|pointer to a function)");
    for (Index i = line.first; i <= line.last; i++) {
        Finding found = code[i] == "key" ? spelledDigit(code, i) : spelledKey(code, i);
        if (code[i] == "[" && error.says("const Text|overloaded '='"))
            found = assignedLetter(code, i);
        if (isOfAMember && among(code[i], ". ->")) found = afterOwner(code, i);
        if (!found && code[i] == "[" &&
            (isOfAnIndex || code.resolve(i - 1).is(Symbol::Kind::Function)))
            found = subscript(code, i);
        if (found) return found;
    }
    return std::nullopt;
}

} // namespace palanca::mistakes
