#pragma once

#include "compile/mistakes/Problem.h"

namespace palanca {

/// Builds a source with a Problem's fix in it, without blocking, to see whether the fix works.
class FixTrial : public QObject {
    Q_OBJECT

public:
    explicit FixTrial(QObject* parent = nullptr);

    /// `errors` are all those of the source. Abandons the trial under way, and may finish at once.
    void start(const std::string& source, const Problem& problem, const Problems& errors);
    void cancel() { m_builder.cancel(); }

signals:
    /// It works if its mistake is gone, and it has brought no other.
    void finished(const bool& works);

private:
    bool judge(const BuildResult& result) const;

    Builder m_builder;
    std::string m_fixed;
    Problem m_problem;
    Problems m_errors;
};

} // namespace palanca
