#pragma once

#include "engine/playtest/Aim.h"
#include "engine/playtest/Comparison.h"

namespace palanca {

/// What `palanca playtest` prints, in one of its three forms.
class PlaytestOutput {
public:
    explicit PlaytestOutput(Language language) : m_language(language) {}
    virtual ~PlaytestOutput() = default;
    Q_DISABLE_COPY_MOVE(PlaytestOutput)

    /// `original` is null if there is nothing to compare with.
    virtual QString playtest(const Plan& plan, const BotRuns& runs,
                             const BotRuns* original) const = 0;
    virtual QString sweep(const Plan& plan, const Axis& axis,
                          const std::vector<SweepPoint>& points) const = 0;
    virtual QString aim(const Plan& plan, const Axis& axis, const Goal& goal,
                        const Aim& aim) const = 0;

protected:
    Language language() const { return m_language; }

private:
    Language m_language;
};

} // namespace palanca
