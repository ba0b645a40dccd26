// A compiler notices a lost bracket far from its place. The code's layout tells where it was.
#include "compile/mistakes/Mistakes.h"
#include "compile/mistakes/OpenBracket.h"

namespace palanca::mistakes {
namespace {

const Rule blockNeverEnds{
    "unclosed-block",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem",
        "A closing `}` is missing here. The block that opens with `{` on line %1 never ends."),
    {"if (input.up.held) {\n        game.score++⟦;⇒; }⟧",
     "top: void win(Game& game) {\n    game.score++⟦;⇒; }⟧",
     "top: void win(Game& game) {\ngame.score++⟦;⇒; }⟧"}};

const Rule unopenedBlock{
    "unopened-block",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem",
                      "An opening `{` is missing here. The `}` on line %1 has no block to close."),
    {"if (input.up.held⟦)⇒) {⟧\n        game.score++;\n        bounce(game, 5);\n    }"}};

const Rule nothingToClose{
    "extra-closer",
    Rule::Derails,
    QT_TRANSLATE_NOOP("Problem", "This `%1` has nothing to close. Either it is one too many, or a "
                                 "`%2` is missing before it."),
    {"game.score++;\n    ⟦}⇒⟧", "top: ⟦}⇒⟧", "bounce(game, 5)⟦)⇒⟧;"}};

/// The indentation of the line that a block belongs to, even if its heading takes several.
int ownerIndent(const Code& code, Index brace) {
    const Index open = code[brace - 1] == ")" ? code.partner(brace - 1) : none;
    return code.indent(open == none ? brace : open);
}

bool startsLine(const Code& code, Index i) { return code.endsLine(i - 1); }

bool startsDefinition(const Code& code, Index i) {
    if (among(code[i], "struct class enum") && code.column(i) == 0) return true;
    return startsLine(code, i) && code.declaresName(i + 1) && code[i + 2] == "(" &&
           code[code.partner(i + 2) + 1] == "{";
}

/// Whether the line that starts at `i` is too far left to be part of the block.
bool leavesBlock(const Code& code, Index i, Index brace) {
    const int owner = ownerIndent(code, brace);
    const bool isFlat = code.endsLine(brace) && code.column(brace + 1) <= owner;
    if (!startsLine(code, i) || (isFlat && i > brace + 1)) return false;
    if (among(code[i], "} case default public private protected")) return code.column(i) < owner;
    if (i == brace + 1)
        return code[i] == ";" || (startsDefinition(code, i) && code[brace - 1] == ")");
    return code.column(i) <= owner + (among(code[i], "else while") ? 1 : 0);
}

Problem unclosedBlock(const Code& code, Index brace, Index next, bool isCertain) {
    const bool sharesLine = among(code[next], code[brace - 1] == "do" ? "while" : "else ;") &&
                            code[brace - 1] != "else";
    Problem problem = code.problem(blockNeverEnds, sharesLine ? next : next - 1,
                                   {QString::number(code[brace].line)});
    if (!isCertain) return problem;
    const std::string_view source = code.source();
    const std::size_t lineEnd = std::min(source.find('\n', code[next - 1].end()), source.size());
    if (sharesLine)
        problem.fix = {{code[next].offset, 0}, code[next] == ";" ? "}" : "} "};
    else if (code[brace].line == code[next - 1].line)
        problem.fix = code.insertAfter(next - 1, " }");
    else
        problem.fix = {{lineEnd, 0}, '\n' + std::string(ownerIndent(code, brace), ' ') + '}'};
    // A struct needs its semicolon too, which is another mistake to explain.
    if (!sharesLine && among(code[brace - 2], "struct class")) problem.fix->replacement += ';';
    return problem;
}

int unclosedBracesIn(const Code& code, Bracketed statement) {
    int open = 0;
    for (Index i = statement.first; i < statement.end; i++)
        open += code[i] == "{" ? 1 : code[i] == "}" ? -1 : 0;
    return open;
}

Problem missingBrace(const Code& code, Index outermost) {
    std::vector<Index> open;
    Index i = outermost;
    for (; i < code.size(); i++) {
        if (!open.empty() && leavesBlock(code, i, open.back()))
            return unclosedBlock(code, open.back(), i, true);
        if (!open.empty() && code.functionBody(i) != none && startsDefinition(code, i)) break;
        if (code[i] == "{" && !code.isBlock(i)) {
            const Bracketed statement = bracketedAround(code, i);
            if (unclosedBracesIn(code, statement) > 0 || i == outermost)
                return placeCloser(code, statement, "{", "}");
            i = std::max(i, std::min(code.partner(i), statement.end - 1));
        } else if (code[i] == "{") {
            open.push_back(i);
        } else if (code[i] == "}" && open.size() > 1) {
            open.pop_back();
        }
    }
    const bool hasInnerBlock = code.text(outermost, i - 1).find('}') != std::string_view::npos;
    const bool closesAtMargin = code[i - 1] == "}" && code.column(i - 1) == 0;
    return unclosedBlock(code, open.back(), i,
                         open.size() == 1 && !(hasInnerBlock && closesAtMargin));
}

/// The end of a heading with no brace, such as `if (…)`, that lines up with this closing one.
Index headingAbove(const Code& code, Index close) {
    Index line = close - 1;
    while (line > 0 && !(startsLine(code, line) && code.column(line) <= code.column(close))) line--;
    Index last = line;
    while (!code.endsLine(last))
        last = std::max(last + 1, code[last + 1] == "(" ? code.partner(last + 1) : none);
    const bool isHeading = among(code[last], ") else") || among(code[last - 1], "struct class");
    return isHeading && last < close && code.column(line) == code.column(close) ? last : none;
}

Problem extraBrace(const Code& code, Index unpaired) {
    Index start = unpaired - 1;
    while (start > 0 && !(code.isBlock(start) && ownerIndent(code, start) == 0)) start--;
    Index extra = unpaired;
    for (Index i = unpaired - 1; i > start; i--) {
        const Index open = code[i] == "}" ? code.partner(i) : none;
        if (!code.isBlock(open) || code[open].line == code[i].line) continue;
        if (code.column(i) > ownerIndent(code, open)) extra = i;
    }
    if (const Index heading = startsLine(code, extra) ? headingAbove(code, extra) : none;
        heading != none) {
        Problem problem = code.problem(unopenedBlock, heading, {QString::number(code[extra].line)});
        problem.fix = code.insertAfter(heading, " {");
        return problem;
    }
    Problem problem = code.problem(nothingToClose, extra, {"}", "{"});
    const bool isPlainSurplus = among(code[extra - 1], "; }") && code.endsLine(extra);
    const bool isFlat = code.column(start + 1) == 0 && code[extra - 1] != "}";
    if (isPlainSurplus && !isFlat) problem.fix = {code.span(extra, extra), ""};
    return problem;
}

Problem extraCloser(const Code& code, Index unpaired) {
    const QString opener = code[unpaired] == ")" ? "(" : "[";
    Problem problem = code.problem(nothingToClose, unpaired, {textOf(code[unpaired].text), opener});
    const bool endsCall = code[unpaired - 1] == ")" && among(code[unpaired + 1], "; {");
    if (endsCall &&
        code.find(code.statementStart(unpaired - 1), "( , =") == code.partner(unpaired - 1))
        problem.fix = {code.span(unpaired, unpaired), ""};
    return problem;
}

} // namespace

Finding findUnpairedBracket(const Code& code, const Diagnostic& firstError) {
    // Parentheses go first: what kind of brace a brace is depends on them.
    for (const std::string_view brackets : {"( ) [ ]", "{ }"}) {
        for (Index i = 0; i < code.size(); i++) {
            if (!among(code[i], brackets) || code.partner(i) != none) continue;
            if (code[i] == "{") return missingBrace(code, i);
            if (code[i] == "}") return extraBrace(code, i);
            if (among(code[i], ") ]")) return extraCloser(code, i);
            Problem problem = placeCloser(code, bracketedAround(code, i), code[i].text,
                                          code[i] == "(" ? ")" : "]");
            if (!firstError.says("^expected")) problem.fix.reset(); // it reads well in no place
            return problem;
        }
    }
    return std::nullopt;
}

} // namespace palanca::mistakes
