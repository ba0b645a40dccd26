#pragma once

#include "Command.h"
#include "engine/playtest/Solution.h"

namespace palanca {

class SolveCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)

public:
    QString name() const override { return "solve"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static Result<Quest> questFor(const QCommandLineParser& call);
};

} // namespace palanca
