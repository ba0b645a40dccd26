#pragma once

#include "compile/build/Builder.h"
#include "compile/mistakes/Rule.h"

#include <QCoreApplication>

namespace palanca {

/// One mistake in a learner's source.
struct Problem {
    enum class Severity { Error, Warning };

    struct Fix {
        TextSpan span; ///< empty for an insertion
        std::string replacement;

        std::string appliedTo(std::string source) const {
            return source.replace(span.offset, span.length, replacement);
        }
        bool operator==(const Fix&) const = default;
    };

    Severity severity = Severity::Error;
    int line = 1;
    TextSpan span;          ///< the bytes to underline; empty only if the whole source is
    QString compilerWords;  ///< may be empty
    std::optional<Fix> fix; ///< not to be offered until a FixTrial has proved it
    const Rule* rule = nullptr;
    QStringList details; ///< the names and numbers that the explanation cites

    // Both are worded when called, so a change of language needs no new build.
    QString explanation() const; ///< with its code between backticks
    QString fixLabel() const;    ///< empty if there is no fix

    /// With a fix that replaces what is underlined.
    Problem fixedBy(std::string replacement) const;
    Problem fixedBy(Fix other) const;
    bool is(std::string_view ruleName) const { return rule->name == ruleName; }
    bool isSyntax() const { return rule->effect == Rule::Derails; }
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// At most three, in the order of the source. `result` is what building this very source gave.
Problems findErrors(const std::string& source, const BuildResult& result);

/// The slips that the text shows, away from the `errors`, and those in what CompilerWarnings gave.
/// They are in the order of the source.
Problems findWarnings(const std::string& source, const Problems& errors = {},
                      const QString& compilerWarnings = {});

/// The errors, and then the warnings that need no further run of the compiler.
Problems findProblems(const std::string& source, const BuildResult& result);

} // namespace palanca
