#pragma once

#include "Command.h"
#include "playtest/Plan.h"

namespace palanca {

class PlaytestCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(PlaytestCommand)

public:
    QString name() const override { return "playtest"; }
    QString summary() const override;

protected:
    Syntax syntax() const override;
    ExitStatus run(const QCommandLineParser& call, Language language) override;

private:
    static Result<int> count(const QCommandLineParser& call, const QString& option, int usual,
                             int most);
    static Result<Plan> planFor(const QCommandLineParser& call, Plan plan);
};

} // namespace palanca
