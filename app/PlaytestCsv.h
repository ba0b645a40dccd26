#pragma once

#include "PlaytestOutput.h"
#include "system/Csv.h"

namespace palanca {

/// For spreadsheets: a row for each run, or for each value tried.
class PlaytestCsv : public PlaytestOutput {
public:
    PlaytestCsv(Language language, Csv::Separator separator);

    QString playtest(const Plan& plan, const BotRuns& runs, const BotRuns* original) const override;
    QString sweep(const Plan& plan, const Axis& axis,
                  const std::vector<SweepPoint>& points) const override;
    QString aim(const Plan& plan, const Axis& axis, const Goal& goal,
                const Aim& aim) const override;

private:
    Csv m_empty;
};

} // namespace palanca
