#include "compile/mistakes/Problem.h"

#include "compile/mistakes/Mistakes.h"

#include <algorithm>

namespace palanca::mistakes {
namespace {

constexpr std::size_t mostProblems = 3;

Problem explainDiagnostic(const Code& code, const Diagnostic& error) {
    for (const auto rule : {explainPunctuation, explainName, explainMeaning, explainSyntax})
        if (Finding found = rule(code, error)) return *found;
    const Index at = code.at(error.line, error.column);
    const bool isDirective = code[at].line != error.line && code.lineSpan(error.line).length > 0;
    return code.problem(Problem::Kind::Unexplained,
                        isDirective ? code.lineSpan(error.line) : code.span(at, at));
}

/// Whether the compiler would likely have said nothing of `later` but for `earlier`.
bool followsFrom(const Code& code, const Problem& later, const Problem& earlier) {
    if (later.line == earlier.line) return true;
    if (later.kind == Problem::Kind::MissingSemicolon && later.fix) return false;
    const Index cause = code.at(earlier.span.offset);
    const Index effect = code.at(later.span.offset);
    if (code.statementStart(cause) == code.statementStart(effect)) return true;
    if (!earlier.isSyntax() && later.kind == earlier.kind && later.details == earlier.details &&
        code[cause].text == code[effect].text)
        return true;
    if (code.functionBody(cause) == none) return true; // a declaration is lost or changed
    if (code.functionBody(cause) != code.functionBody(effect)) return false;
    const bool lostVariable = code[cause + 1].text == code[effect].text;
    return earlier.isSyntax() || later.isSyntax() || lostVariable ||
           earlier.kind == Problem::Kind::DeclaredTwice;
}

void addUnlessKnockOn(const Code& code, const Problem& problem, std::vector<Problem>& problems) {
    const auto causes = [&](const Problem& earlier) { return followsFrom(code, problem, earlier); };
    if (std::ranges::none_of(problems, causes)) problems.push_back(problem);
}

/// A struct's functions see the members below them, so a break spoils its whole declaration.
int firstLineSpoiledBy(const Code& code, const Problem& broken) {
    const Node* around = code.declarationAt(code.at(broken.span.offset));
    return around ? std::min(broken.line, code[around->first].line) : broken.line;
}

std::vector<Problem> explainErrors(const Code& code, const QString& output) {
    const std::vector<Diagnostic> errors = readDiagnostics(output);
    const Diagnostic first = errors.empty() ? Diagnostic{.words = output.trimmed()} : errors[0];

    // Past a broken quote or bracket the compiler only guesses.
    Finding broken = findBadCharacter(code);
    if (!broken) broken = findUnpairedBracket(code, first);

    std::vector<Problem> problems;
    for (const Diagnostic& error : errors) {
        if (error.line == 0) continue;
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

std::vector<Problem> findWarnings(const Code& code, const std::vector<Problem>& errors) {
    std::vector<Problem> warnings;
    if (std::ranges::any_of(errors, &Problem::isSyntax) || findUnpairedBracket(code, {}))
        return warnings;
    for (Index i = 0; i < code.size() && warnings.size() < mostProblems; i++) {
        for (const auto rule : {findSlip, findMissingReturn, findCountInALook}) {
            Finding found = rule(code, i);
            const auto isNear = [&](const Problem& error) {
                return code.declarationAt(code.at(error.span.offset)) == code.declarationAt(i);
            };
            if (!found || std::ranges::any_of(errors, isNear)) continue;
            found->severity = Problem::Severity::Warning;
            warnings.push_back(*found);
        }
    }
    return warnings;
}

} // namespace
} // namespace palanca::mistakes

namespace palanca {

Problem Problem::fixedBy(std::string replacement) const {
    Problem problem = *this;
    problem.fix = {span, std::move(replacement)};
    return problem;
}

std::vector<Problem> findProblems(const std::string& source, const BuildResult& result) {
    if (std::holds_alternative<Error>(result)) return {};
    using namespace mistakes;
    const Code code(source);
    std::vector<Problem> problems;
    if (const auto* errors = std::get_if<CompileErrors>(&result))
        problems = explainErrors(code, errors->output);
    // Warnings come from the text alone, so they need no compiler and no record in the cache.
    std::ranges::move(findWarnings(code, problems), std::back_inserter(problems));
    problems.resize(std::min(problems.size(), mostProblems));
    return problems;
}

} // namespace palanca
