#include "compile/mistakes/Problem.h"

#include "compile/mistakes/Mistakes.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

const Rule notUnderstood{
    "unexplained",
    Rule::Derails,
    QT_TRANSLATE_NOOP(
        "Problem", "The compiler does not understand this. Look for a slip here or just before."),
    {"static_assert(⟦false→true⟧);"}};

constexpr std::size_t mostErrors = 3;
constexpr std::size_t mostSlips = 50;

Finding explainHabit(const Code& code, const Diagnostic& error) {
    const Finding word = explainForeignWord(code, error);
    return word ? word : explainForeignSymbol(code, error);
}

Problem explainDiagnostic(const Code& code, const Diagnostic& error) {
    for (const auto rule : {explainDirective, explainHabit, explainApiUse, explainDeclaration,
                            explainArithmetic, explainAccess, explainPunctuation, explainName,
                            explainByMessage, explainMeaning, explainCall, explainSyntax})
        if (Finding found = rule(code, error)) return *found;
    const Index at = code.at(error.line, error.column);
    const bool isDirective = code[at].line != error.line && code.lineSpan(error.line).length > 0;
    return unexplained(code, isDirective ? code.lineSpan(error.line) : code.span(at, at));
}

/// Whether the compiler would likely have said nothing of `later` but for `earlier`.
bool followsFrom(const Code& code, const Problem& later, const Problem& earlier) {
    if (later.line == earlier.line) return true;
    if (later.is("missing-semicolon") && later.fix) return false;
    const Index cause = code.at(earlier.span.offset);
    const Index effect = code.at(later.span.offset);
    if (code.statementStart(cause) == code.statementStart(effect)) return true;
    if (!earlier.isSyntax() && later.rule == earlier.rule && later.details == earlier.details &&
        code[cause].text == code[effect].text)
        return true;
    if (code.functionBody(cause) == none) return true; // a declaration is lost or changed
    if (code.functionBody(cause) != code.functionBody(effect)) return false;
    const bool lostVariable = code[cause + 1].text == code[effect].text;
    return earlier.isSyntax() || later.isSyntax() || lostVariable || earlier.is("declared-twice");
}

void addUnlessKnockOn(const Code& code, const Problem& problem, Problems& problems) {
    const auto causes = [&](const Problem& earlier) { return followsFrom(code, problem, earlier); };
    if (std::ranges::none_of(problems, causes)) problems.push_back(problem);
}

/// A struct's functions see the members below them, so a break spoils its whole declaration.
int firstLineSpoiledBy(const Code& code, const Problem& broken) {
    const Node* around = code.declarationAt(code.at(broken.span.offset));
    return around ? std::min(broken.line, code[around->first].line) : broken.line;
}

Problems explainErrors(const Code& code, const QString& output) {
    const std::vector<Diagnostic> errors = readDiagnostics(output);
    const Diagnostic first = errors.empty() ? Diagnostic{.words = output.trimmed()} : errors[0];

    // Past a broken quote or bracket the compiler only guesses.
    Finding broken = findBadCharacter(code);
    if (!broken) {
        broken = findUnpairedBracket(code, first);
        // A block as Python writes it, or a bracket in a comment, is a habit rather than a loss.
        const Finding habit = broken && first.line > 0 ? explainHabit(code, first) : std::nullopt;
        if (habit && habit->isSyntax()) broken = habit;
    }

    Problems problems;
    std::pair<int, int> lastPlace;
    for (const Diagnostic& error : errors) {
        const std::pair place{error.line, error.column};
        if (error.line == 0 || std::exchange(lastPlace, place) == place) continue;
        if (broken && error.line >= firstLineSpoiledBy(code, *broken)) {
            if (error.line < broken->line) continue;
            broken->compilerWords = error.words;
            break;
        }
        Problem problem = explainDiagnostic(code, error);
        problem.compilerWords = error.words;
        if (!broken || !problem.isSyntax()) addUnlessKnockOn(code, problem, problems);
    }
    if (broken)
        problems.push_back(*broken);
    else if (problems.empty())
        problems.push_back(explainMissingPart(code, first));
    if (problems.back().compilerWords.isEmpty()) problems.back().compilerWords = first.words;
    std::ranges::stable_sort(problems, {}, &Problem::line);
    return problems;
}

Problems slipsIn(const Code& code, const Problems& errors) {
    Problems slips;
    for (Index i = 0; i < code.size() && slips.size() < mostSlips; i++) {
        const auto isNear = [&](const Problem& error) {
            return code.declarationAt(code.at(error.span.offset)) == code.declarationAt(i);
        };
        if (std::ranges::any_of(errors, isNear)) continue;
        for (const auto find :
             {findSlip, findMissingReturn, findCountInALook, findChangedCopy, findVariableSlip,
              findOperatorSlip, findValueSlip, findLostDecimals, findTimeSlip, findFunctionSlip,
              findLuckOutOfOrder, findRemovalInLoop, findUnusedSum, findTextInPrintf}) {
            const Finding found = find(code, i);
            // A call that is mistyped leaves its function uncalled.
            if (!found || (!errors.empty() && found->is("never-called"))) continue;
            if (slips.empty() || slips.back().line != found->line ||
                slips.back().rule != found->rule)
                slips.push_back(*found);
            break;
        }
    }
    return slips;
}

} // namespace

Problem unexplained(const Code& code, TextSpan span) { return code.problem(notUnderstood, span); }

} // namespace palanca::mistakes

namespace palanca {

Problem Problem::fixedBy(std::string replacement) const {
    return fixedBy(Fix{span, std::move(replacement)});
}

Problem Problem::fixedBy(Fix other) const {
    Problem problem = *this;
    problem.fix = std::move(other);
    return problem;
}

Problems findErrors(const std::string& source, const BuildResult& result) {
    const auto* errors = std::get_if<CompileErrors>(&result);
    if (!errors) return {};
    Problems problems = mistakes::explainErrors(mistakes::Code(source), errors->output);
    problems.resize(std::min(problems.size(), mistakes::mostErrors));
    return problems;
}

Problems findWarnings(const std::string& source, const Problems& errors,
                      const QString& compilerWarnings) {
    using namespace mistakes;
    const Code code(source);
    if (std::ranges::any_of(errors, &Problem::isSyntax) || findUnpairedBracket(code, {})) return {};
    Problems warnings = slipsIn(code, errors);
    for (const Diagnostic& warning : readDiagnostics(compilerWarnings, "warning")) {
        Finding found = explainWarning(code, warning);
        if (!found || std::ranges::count(warnings, found->line, &Problem::line) > 0) continue;
        found->compilerWords = warning.words;
        warnings.push_back(*found);
    }
    for (Problem& warning : warnings) warning.severity = Problem::Severity::Warning;
    std::ranges::stable_sort(warnings, {}, &Problem::line);
    return warnings;
}

Problems findProblems(const std::string& source, const BuildResult& result) {
    if (std::holds_alternative<Error>(result)) return {};
    Problems problems = findErrors(source, result);
    std::ranges::move(findWarnings(source, problems), std::back_inserter(problems));
    return problems;
}

} // namespace palanca
