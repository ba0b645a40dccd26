// Lines that start with #.
#include "compile/mistakes/Mistakes.h"
#include "system/Nearest.h"

namespace palanca::mistakes {
namespace {

const Rule unknownHeader{
    "unknown-header",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "Neither C++ nor Palanca has a header called `%1`. Check its "
                                 "spelling, or take the line out."),
    {"top: ⟦#include <vectr>→#include <vector>⟧", "top: ⟦#include <conio.h>→⟧",
     R"(top: ⟦#include "palanka.h"⇒#include "palanca.h"⟧)"}};

const Rule ownHeader{
    "own-header",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "A game is a single file, so it cannot include `%1`, even from "
                                 "its own folder. Put that code here, in place of this line."),
    {R"(top: ⟦#include "enemies.h"→struct Enemy {};⟧)", R"(top: ⟦#include "levels/one.cpp"⟧)"}};

const Rule badInclude{
    "bad-include",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "An `#include` is written like this, with no semicolon: `#include "
                                 "<cmath>` or `#include \"palanca.h\"`."),
    {"top: ⟦#include cmath→#include <cmath>⟧", "top: ⟦#inclde <cmath>⟧", "top: ⟦include <cmath>⟧"}};

const Rule badComment{
    "bad-comment",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "If this is meant as a comment, start it with two slashes: `//`"),
    {"⟦/→//⟧ goes up", "top: ⟦# goes up→// goes up⟧", "game.score++; ⟦#→//⟧ one more"}};

const Rule badMacro{
    "bad-macro",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "A `#define` needs a name, and each use of it as many values as it has "
                      "parameters. A constant or a function is safer: `const int LIVES = 3;`"),
    {"top: ⟦#define 3 LIVES→const int LIVES = 3;⟧"}};

} // namespace

Finding explainDirective(const Code& code, const Diagnostic& error) {
    const TextSpan span = code.lineSpan(error.line);
    const QString line = textOf(code.source().substr(span.offset, span.length)).trimmed();
    const Index at = code.at(error.line, error.column);
    if (error.says("No such file|file not found")) {
        const QString name = textOf(error.captured("^'(.*)' file not found|^(.*): No such file"));
        const Problem unknown = code.problem(unknownHeader, span, {excerptOf(name)});
        if (name.startsWith("pala", Qt::CaseInsensitive))
            return unknown.fixedBy("#include \"palanca.h\"");
        return line.contains('"') ? code.problem(ownHeader, span, unknown.details) : unknown;
    }
    if (error.says(
            "macro names? must|no macro name|macro .* (requires|passed)|function-like macro"))
        return code.problem(badMacro, span);
    if (error.says(R"(#include expects|expected "FILENAME"|missing terminating >|expected '>')")
            ? line.startsWith('#')
            : line.startsWith("include"))
        return code.problem(badInclude, span);
    if (error.says("invalid preprocessing directive"))
        return code.problem(line.endsWith('>') || line.endsWith(".h\"") ? badInclude : badComment,
                            span);
    if (code[at] == "#" || (code[at] == "/" && code.statementStart(at) == at))
        return code.problem(badComment, at);
    return std::nullopt;
}

} // namespace palanca::mistakes
