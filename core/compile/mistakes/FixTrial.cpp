#include "compile/mistakes/FixTrial.h"

#include "syntax/tree/SyntaxTree.h"

#include <algorithm>

namespace palanca {

FixTrial::FixTrial(QObject* parent) : QObject(parent) {
    connect(&m_builder, &Builder::finished, this,
            [this](const BuildResult& result) { emit finished(judge(result)); });
}

void FixTrial::start(const std::string& source, const Problem& problem, const Problems& errors) {
    m_problem = problem;
    m_errors = errors;
    m_fixed = problem.fix ? problem.fix->appliedTo(source) : source;
    m_builder.build(m_fixed);
}

bool FixTrial::judge(const BuildResult& result) const {
    if (!m_problem.fix || std::holds_alternative<Error>(result)) return false;
    if (std::holds_alternative<Built>(result)) return true;
    if (m_problem.severity == Problem::Severity::Warning) return false;

    // Another mistake may be left: one that was known, or one that this had hidden further down.
    const Problem::Fix& fix = *m_problem.fix;
    const std::size_t end =
        std::max(fix.span.offset + fix.span.length, m_problem.span.offset + m_problem.span.length) +
        fix.replacement.size() - fix.span.length;
    const SyntaxTree tree(m_fixed);
    const Index mended = tree.at(std::max<std::size_t>(end, 1) - 1);
    return std::ranges::all_of(findErrors(m_fixed, result), [&](const Problem& left) {
        const Index at = tree.at(left.span.offset);
        if (left.span.offset < end || left.line == tree[mended].line) return false;
        const bool wasKnown = std::ranges::any_of(m_errors, [&](const Problem& known) {
            return known.rule == left.rule && known.details == left.details &&
                   known.span != m_problem.span;
        });
        return wasKnown || m_problem.isSyntax() || left.rule == m_problem.rule ||
               tree.declarationAt(at) != tree.declarationAt(mended);
    });
}

} // namespace palanca
