#pragma once

#include "course/exercise/Verdict.h"
#include "engine/playtest/Playtest.h"
#include "engine/playtest/RunRecorder.h"

namespace palanca {

/// Holds a playtest against a requirement such as "a novice lasts 30 to 60 s". It plays the seeds
/// of an ordinary playtest, so both give the same number.
class BotTrial : public QObject {
    Q_OBJECT

public:
    BotTrial(Plan plan, const Requirement::Bot& wanted, int workers, QObject* parent);

signals:
    void found(const palanca::Finding& finding);

private:
    void onPlayed(const Failure& failure);
    BotRun typicalRun() const;
    void failWith(Finding::Evidence evidence, const BotRun& run);

    Requirement::Bot m_wanted;
    Playtest m_playtest;
    RunRecorder m_recorder;
};

} // namespace palanca
