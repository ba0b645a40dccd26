#pragma once

#include "compile/build/Compilation.h"

namespace palanca {

/// Asks the compiler for its warnings about a source that builds. That is a run of its own, so
/// that the build which the learner waits for does no more than it has to.
class CompilerWarnings : public QObject {
    Q_OBJECT

public:
    explicit CompilerWarnings(QObject* parent = nullptr);

    static QString askAndWait(const std::string& source);

    /// Abandons the run under way. It may finish before this returns.
    void ask(const std::string& source);
    void cancel() { m_compilation.cancel(); }
    bool isBusy() const { return m_compilation.isBusy(); }

signals:
    /// For findWarnings(). A compiler that cannot run says nothing.
    void finished(const QString& words);

private:
    Compilation m_compilation;
};

} // namespace palanca
