#pragma once

#include "engine/run/RunSurvey.h"
#include "engine/run/Session.h"

#include <QPointF>

namespace palanca {

/// How the numbers that a game reports have changed over the run in view. It starts by replaying
/// what it has missed, so it need only exist while somebody is looking.
class Traces : public QObject {
    Q_OBJECT

public:
    explicit Traces(const Session& session, QObject* parent = nullptr);

    /// (tick, value) in order: a few hundred at most, however long the run. All are finite.
    std::vector<QPointF> of(const std::string& name) const;

signals:
    void changed();

private:
    void startOver();
    void onAdvancing();
    void onFrame(const Frame& frame);
    void onSurveyed(const RunSurvey::Findings& findings);

    const Session& m_session;
    RunSurvey m_survey;
    int m_runId = 0;
    Tick m_stride = 1;
    std::vector<RunSurvey::Sample> m_samples;
};

} // namespace palanca
