#pragma once

#include "course/exercise/Prediction.h"
#include "engine/trace/ProgramLoader.h"
#include "engine/trace/StepLog.h"

namespace palanca {

/// Finds a prediction's answer by running its program, without blocking. It answers with one
/// signal.
class PredictionRun : public QObject {
    Q_OBJECT

public:
    explicit PredictionRun(Prediction prediction, QObject* parent = nullptr);
    static Result<RealAnswer> runAndWait(const Prediction& prediction);

signals:
    /// A failure is the computer's or the author's, and never the learner's.
    void finished(const palanca::Result<palanca::RealAnswer>& answer);

private:
    void buildNext();
    void onBuilt(const BuildResult& result);
    void play(const Library& library);
    void onPicture(const DrawList& picture);
    void record(trace::Part part);
    void onRecorded(const trace::Answer& answer);
    std::optional<Result<RealAnswer>> answerIn(const trace::Recorded& recorded) const;
    Result<RealAnswer> valueAt(const trace::Recorded& recorded, int step,
                               trace::StepLog::When when) const;
    void finish(const Result<RealAnswer>& answer);

    Prediction m_prediction;
    Builder m_builder;
    trace::ProgramLoader m_loader;
    Recording m_recording;
    trace::SharedProgram m_program;
    trace::Part m_part = trace::Part::Update;
    std::vector<DrawList> m_pictures; ///< the program's own, and then the decoys'
    Player m_player;
};

} // namespace palanca
