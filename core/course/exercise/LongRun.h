#pragma once

#include "course/exercise/ScriptTrial.h"
#include "course/exercise/Submission.h"

namespace palanca {

/// Plays a learner's code for many minutes, and asks only that it does not break. A fault that the
/// original has too is not held against it. It answers with one signal.
class LongRun : public QObject {
    Q_OBJECT

public:
    /// `game` is built from the submission's source, and `bot` may be empty.
    LongRun(Submission submission, const Built& game, Library bot, QObject* parent);

signals:
    void found(const palanca::Finding& finding);

private:
    void play(const Built& game, void (LongRun::*then)(const Finding&));
    void onLearnersPlayed(const Finding& finding);
    void onOriginalPlayed(const Finding& finding);
    void conclude();

    Submission m_submission;
    Library m_bot;
    Finding m_finding{.met = true};
    Builder m_builder;
};

} // namespace palanca
