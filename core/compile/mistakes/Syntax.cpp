// Words and symbols in a shape that C++ does not have.
#include "compile/mistakes/Mistakes.h"

namespace palanca::mistakes {
namespace {

const Rule missingValue{
    "missing-value",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A number or a name is missing after `%1` here."),
    {"game.speed ⟦=→= 1⟧ ;", "if (game.score > 1 ⟦&&→&& game.score⟧ < 5) game.speed = 0;"}};

const Rule missingName{
    "missing-name",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A name is missing after `%1` here."),
    {"⟦int→int n⟧ = 3; game.score = n;", "int a = 1⟦,→⟧ ; game.score = a;", "game⟦.→.score⟧ = 1;"}};

const Rule missingStatement{
    "missing-statement",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem", "An instruction, or a block between `{` and `}`, is missing after `%1` here."),
    {"if (input.up.held) { ⟦if⟧ (game.score > 1) }",
     "if (input.up.held) { if (game.score > 1) {} }"}};

const Rule missingWhile{
    "missing-while",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A `do` ends with its condition: `do { … } while (…);`"),
    {"⟦do→⟧ { game.score++; }"}};

const Rule missingColon{
    "missing-colon",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A `:` is missing here, as in `case 1:` or in `a ? b : c`."),
    {"switch (game.score) { case ⟦1→1:⟧ ; }", "game.score = game.speed > 0 ? ⟦1→1 : 0⟧;"}};

const Rule outsideAnyFunction{
    "outside-function",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "This instruction is outside every function, so it would never "
                                 "run. Move it into one, such as `update`."),
    {"top: ⟦game⟧.score = 1;", "top: ⟦submitScore⟧(3);", "top: ⟦{⟧ playAgain(); }",
     "game.score = 1;"}};

const Rule elseWithCondition{
    "else-with-condition",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "An `else` takes no condition. To test another one, write `else if (…)`."),
    {"if (input.up.held) {} ⟦else→else if⟧ (input.down.held) {}"}};

const Rule nestedFunction{
    "nested-function",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A function cannot be defined inside another. Move `%1` out, "
                                 "above the function that uses it."),
    {"void ⟦cheer⟧() {\n    }", "top: void cheer() {}"}};

const Rule semicolonBeforeBody{
    "semicolon-before-body",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem",
        "This semicolon cuts the function off from its body. No semicolon goes before the `{`."),
    {"top: void cheer()⟦;⇒⟧ {\n}"}};

const Rule notAName{
    "bad-name",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "`%1` cannot be a name. A name is one word, starts with a letter, "
                                 "and is not one of the words of C++ itself."),
    {"int ⟦top score→topScore⟧ = 3;", "int ⟦new→fresh⟧ = 3;", "int ⟦2nd→second⟧ = 3;"}};

Finding wrongSymbol(const Code& code, Index at) {
    if (!among(code[at], ". :") || !code.isType(at - 1)) return std::nullopt;
    for (Index i = 0; i < at; i++)
        if (code[i] == "enum" && code[i + 2] == code[at - 1].text)
            return misspelledSymbol(code, {at, at}, "::");
    return std::nullopt;
}

Finding misplacedBody(const Code& code, Index close) {
    if (code[close] != ")") return std::nullopt;
    const Index word = code.partner(close) - 1;
    if (code[word] == "else") return code.problem(elseWithCondition, word);
    if (!code.declaresName(word)) return std::nullopt;
    if (code[close + 1] == ";" && code[close + 2] == "{")
        return code.problem(semicolonBeforeBody, close + 1).fixedBy("");
    if (code[close + 1] == "{" && code.functionBody(word) != none)
        return code.problem(nestedFunction, word, {textOf(code[word].text)});
    return std::nullopt;
}

Finding missingPiece(const Code& code, Index at, const Diagnostic& error) {
    const Index before = at - 1;
    const Index start = code.statementStart(at);
    if (error.says("expected 'while'") && code[before] == "}")
        return code.problem(missingWhile, code.partner(before) - 1);
    if (error.says("^expected ':'"))
        return code.problem(missingColon, code.endsValue(at) ? at : before);
    if (code.parent(start) == none &&
        (code[start] == "{" || (code.isName(start) && code[start + 1] == "(")))
        return outsideFunction(code, start);
    if (code[at] == "}" && (code[before] == "else" || code.isHeader(code.partner(before)))) {
        const Index word = code[before] == "else" ? before : code.partner(before) - 1;
        return code.problem(missingStatement, word, {code.quote(word)});
    }
    const bool isSymbol = code[at].kind == Token::Kind::Symbol;
    if (!isSymbol && code.isType(before) && !code.isName(at)) return badName(code, {at, at});
    if (error.says("unqualified-id|identifier|member name|parameter declarator") && before >= 0)
        return code.problem(missingName, before, {code.quote(before)});
    if (code[before].kind == Token::Kind::Symbol && before >= 0 && error.says("expression"))
        return code.problem(missingValue, before, {code.quote(before)});
    return std::nullopt;
}

} // namespace

Problem outsideFunction(const Code& code, Index at) { return code.problem(outsideAnyFunction, at); }

Problem badName(const Code& code, Expression name) {
    return code.problem(notAName, name, {code.quote(name)});
}

Finding explainSyntax(const Code& code, const Diagnostic& error) {
    const Index at = code.at(error.line, error.column);
    if (Finding found = wrongSymbol(code, at)) return found;
    for (const Index close : {at, at - 1, at - 2})
        if (Finding found = misplacedBody(code, close)) return found;
    if (among(code[at], "if for while switch return") && code.functionBody(at) == none)
        return code.problem(outsideAnyFunction, at);
    return error.says("^expected|^extraneous") ? missingPiece(code, at, error) : std::nullopt;
}

} // namespace palanca::mistakes
