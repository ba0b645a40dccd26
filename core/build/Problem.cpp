#include "build/Problem.h"

#include "source/Tokens.h"

#include <QRegularExpression>

namespace palanca {

QString Problem::explanation() const { return tr("The compiler cannot make sense of this line."); }

QString Problem::fixLabel() const { return fix ? tr("Fix it") : QString(); }

std::vector<Problem> findProblems(const std::string& source, const BuildResult& result) {
    const auto* errors = std::get_if<CompileErrors>(&result);
    if (!errors) return {};
    static const QRegularExpression place(R"(game\.cpp:(\d+):\d+: (fatal )?error)");
    const int line = place.match(errors->output).captured(1).toInt();
    Problem problem{.compilerWords = errors->output};
    for (const Token& token : tokenize(source)) {
        problem.line = token.line;
        problem.span = {token.offset, token.text.size()};
        if (token.line >= line) break;
    }
    return {problem};
}

} // namespace palanca
