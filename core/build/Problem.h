#pragma once

#include "build/Builder.h"

#include <QCoreApplication>

namespace palanca {

/// One mistake in a learner's source.
struct Problem {
    Q_DECLARE_TR_FUNCTIONS(Problem)

public:
    enum class Severity { Error, Warning };

    struct Fix {
        TextSpan span; ///< empty for an insertion
        std::string replacement;
        bool operator==(const Fix&) const = default;
    };

    Severity severity = Severity::Error;
    int line = 1;
    TextSpan span;          ///< the bytes to underline; empty only if the whole source is
    QString compilerWords;  ///< may be empty
    std::optional<Fix> fix; ///< only where it is certain

    // Both are worded when called, so a change of language needs no new build.
    QString explanation() const;
    QString fixLabel() const;

    bool operator==(const Problem&) const = default;
};

/// At most three, errors before warnings, in the order of the source. `result` is what building
/// this very source gave.
std::vector<Problem> findProblems(const std::string& source, const BuildResult& result);

} // namespace palanca
