#pragma once

#include "Command.h"
#include "PlaytestOutput.h"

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
    /// What every form of the call has in common.
    struct Job {
        const QCommandLineParser& call;
        Plan plan;
        int workers;
        const PlaytestOutput& output;
    };

    static ExitStatus playtest(const Job& job);
    static ExitStatus sweep(const Job& job);
    static ExitStatus aim(const Job& job);
    static ExitStatus reportFaults(const Axis& axis, const std::vector<SweepPoint>& points);

    static Failure checkCombination(const QCommandLineParser& call);
    static Result<Plan> planFor(const QCommandLineParser& call, Plan plan);
};

} // namespace palanca
