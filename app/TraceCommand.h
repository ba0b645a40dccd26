#pragma once

#include "Command.h"
#include "engine/trace/StepLog.h"

namespace palanca {

class TraceCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(TraceCommand)

public:
    QString name() const override { return "trace"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static void printAsTable(const trace::StepLog& log);
    static void printAsJson(const trace::StepLog& log);
};

} // namespace palanca
