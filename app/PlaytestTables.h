#pragma once

#include "PlaytestOutput.h"

namespace palanca {

/// For people.
class PlaytestTables : public PlaytestOutput {
    Q_DECLARE_TR_FUNCTIONS(PlaytestTables)

public:
    using PlaytestOutput::PlaytestOutput;

    QString playtest(const Plan& plan, const BotRuns& runs, const BotRuns* original) const override;
    QString sweep(const Plan& plan, const Axis& axis,
                  const std::vector<SweepPoint>& points) const override;
    QString aim(const Plan& plan, const Axis& axis, const Goal& goal,
                const Aim& aim) const override;

private:
    static QString heading(const Plan& plan, int runs);
    QString outcomes(const Summary& summary) const;
    static QString spreads(const Summary& summary);
    QString curve(const Axis& axis, const std::vector<SweepPoint>& points) const;
};

} // namespace palanca
