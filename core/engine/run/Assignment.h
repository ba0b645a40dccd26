#pragma once

#include "syntax/source/Constants.h"
#include "system/Result.h"

#include <QCoreApplication>

namespace palanca {

/// A new value for a constant, checked against the constants of a source.
class Assignment {
    Q_DECLARE_TR_FUNCTIONS(Assignment)

public:
    /// From `NAME=VALUE`.
    static Result<Assignment> parse(const QString& text, const std::vector<Constant>& constants);
    static Result<Assignment> parse(const QString& name, const QString& value,
                                    const std::vector<Constant>& constants);
    /// Stops at the first mistake.
    static Result<std::vector<Assignment>> parseAll(const QStringList& texts,
                                                    const std::vector<Constant>& constants);

    std::string name;
    double value = 0;
    bool operator==(const Assignment&) const = default;
};

using Assignments = std::vector<Assignment>;

/// `source` with those numbers rewritten. A name that it lacks, or a value that does not fit, is
/// passed over.
std::string withValues(std::string source, const Assignments& assignments);

Assignments valuesOf(const std::vector<Constant>& constants);

} // namespace palanca
