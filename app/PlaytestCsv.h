#pragma once

#include "PlaytestOutput.h"

namespace palanca {

/// For spreadsheets: a row for each run, or for each value tried.
class PlaytestCsv : public PlaytestOutput {
public:
    using PlaytestOutput::PlaytestOutput;

    QString playtest(const Plan& plan, const BotRuns& runs, const BotRuns* original) const override;
    QString sweep(const Plan& plan, const Axis& axis,
                  const std::vector<SweepPoint>& points) const override;
    QString aim(const Plan& plan, const Axis& axis, const Goal& goal,
                const Aim& aim) const override;
};

} // namespace palanca
