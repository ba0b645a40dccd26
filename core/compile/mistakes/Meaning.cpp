// Code that is well written but asks for something that cannot be done.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/Vocabulary.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

/// The token with this spelling that is nearest to `at` in its statement.
Index nearestSpelled(const Code& code, Index at, std::string_view spelling) {
    const Index start = code.statementStart(at);
    for (Index i = at; i >= start && !spelling.empty(); i--)
        if (code[i] == spelling) return i;
    for (Index i = at; i < code.size() && code[i] != ";"; i++)
        if (code[i] == spelling) return i;
    return none;
}

Finding nameClash(const Code& code, Index at, const Diagnostic& error) {
    const std::string spelling = error.captured(R"('(?:[^'(]*[ :&*])?(\w+)(?: ?[(\[][^']*)?')");
    const Index name = nearestSpelled(code, at, spelling);
    if (name == none) return std::nullopt;
    const int other = textOf(error.captured(R"(game\.cpp:(\d+):\d+: note)")).toInt();
    if (other == 0 || error.inHeader)
        return code.problem(Problem::Kind::NameTaken, name, {textOf(spelling)});
    return code.problem(Problem::Kind::DeclaredTwice, name,
                        {textOf(spelling), QString::number(other)});
}

Finding changeToConst(const Code& code, Index at) {
    for (Index i = code.statementStart(at); i < code.size() && code[i] != ";"; i++) {
        const Symbol* declared = code.isName(i) && code[i - 1] != "." ? code.lookUp(i) : nullptr;
        if (!declared || !declared->type.isConst || declared->kind == Symbol::Kind::EnumValue)
            continue;
        const QStringList name = {textOf(code[i].text)};
        if (declared->scope == none) return code.problem(Problem::Kind::ChangesConstant, i, name);
        if (declared->kind == Symbol::Kind::Parameter && declared->type.name == "Game" &&
            code.find(declared->scope + 1, "Canvas") != none)
            return code.problem(Problem::Kind::ChangesGameInDraw, i);
        return code.problem(Problem::Kind::ChangesReadOnly, i, name);
    }
    const Index first = code.statementStart(at);
    const bool isOfApi = among(code[first], "DT WHITE BLACK");
    return code.problem(isOfApi ? Problem::Kind::ChangesConstant : Problem::Kind::ChangesReadOnly,
                        first, {textOf(code[first].text)});
}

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

Problem mismatch(const Code& code, Index at, const Diagnostic& error) {
    const Index callee =
        error.says("operator|operands") && !error.inHeader ? none : calleeOf(code, at, error);
    if (callee == none) return code.problem(Problem::Kind::WrongType, at);
    QStringList forms;
    for (const Signature& signature : signaturesOf(code, callee)) forms << signature.text;
    return code.problem(Problem::Kind::WrongArguments, callee,
                        {textOf(code[callee].text), forms.join("; ")});
}

Finding missingCall(const Code& code, Index at, const Diagnostic& error) {
    const std::string spelling =
        error.captured(R"(member function '[^'(]*?(\w+)\(|cannot convert '\w+::(\w+)')");
    const Index name = spelling.empty() ? at : nearestSpelled(code, at, spelling);
    if (!code.isName(name)) return std::nullopt;
    Problem problem = code.problem(Problem::Kind::MissingCall, name, {textOf(code[name].text)});
    const std::vector<Signature> forms = signaturesOf(code, name);
    if (forms.size() == 1 && forms[0].most == 0) problem.fix = code.insertAfter(name, "()");
    return problem;
}

Problem unknownHeader(const Code& code, const Diagnostic& error) {
    const std::string name = error.captured("^'(.*)' file not found|^(.*): No such file");
    return code.problem(Problem::Kind::UnknownHeader, code.lineSpan(error.line), {textOf(name)});
}

} // namespace

Finding explainMeaning(const Code& code, const Diagnostic& error) {
    const Index at = code.at(error.line, error.column);
    if (error.says("No such file|file not found")) return unknownHeader(code, error);
    if (error.says("redefinition|redeclar|conflict|duplicate member|multiple "
                   "definition|ambiguating|shadows a parameter|cannot be overloaded"))
        return nameClash(code, at, error);
    if (error.says("read-only|discards qualifiers|const-qualified|const qualifier|'const' "
                   "qualifier|not marked const") ||
        error.words.contains("would lose const"))
        return changeToConst(code, at);
    if (error.says("Button'.*(bool|unary)|operator(!|&&|\\|\\||==)'.*Button'"))
        return code.problem(Problem::Kind::ButtonAsCondition, at);
    if (error.says(
            "invalid use of (non-static )?member function|must be called|from type '[^']*::\\)\\("))
        return missingCall(code, at, error);
    if (error.says("invalid operands") && code[at] == "%")
        return code.problem(Problem::Kind::RemainderOfDecimals, at);
    if (error.says("too many initializers|excess elements"))
        return code.problem(Problem::Kind::TooManyValues, at);
    if (error.says("used as a function|is not a function") && code.isName(at - 1) &&
        code[at] == "(")
        return code.problem(Problem::Kind::NotAFunction, at - 1, {textOf(code[at - 1].text)});
    if (error.says("with no value|should return a value"))
        return code.problem(Problem::Kind::ReturnWithoutValue, code.statementStart(at));
    if (error.says("return-statement with a value|should not return a value"))
        return code.problem(Problem::Kind::ReturnInVoid, code.statementStart(at));
    if (error.inHeader ||
        error.says("too (few|many) arguments|no match|no viable|convert|conversion|invalid "
                   "(operands|initialization)|cannot (bind|initialize)|incompatible type"))
        return mismatch(code, at, error);
    return std::nullopt;
}

Problem explainMissingPart(const Code& code, const Diagnostic& error) {
    const QString needed = textOf(error.captured("a game needs: ([^\"\n]*)"));
    if (needed.isEmpty() && !error.says("'Game'|'::Game'"))
        return code.problem(Problem::Kind::Unexplained, code.size() - 1);
    const bool isFunction = needed.startsWith("void");
    const QString name = isFunction ? needed.section(' ', 1).section('(', 0, 0) : "Game";
    Index place = code.size() - 1;
    for (const Symbol* global : globalsOf(code))
        if (name.compare(textOf(code[global->name].text), Qt::CaseInsensitive) == 0)
            place = global->name;
    return code.problem(isFunction ? Problem::Kind::MissingFunction : Problem::Kind::MissingGame,
                        place, {needed});
}

} // namespace palanca::mistakes
