#pragma once

#include "course/exercise/Prediction.h"
#include "course/exercise/Verdict.h"

namespace palanca {

/// Holds an answer against what running the code gives. It answers with one signal.
class PredictionTrial : public QObject {
    Q_OBJECT

public:
    PredictionTrial(const Prediction& prediction, const QString& answer, QObject* parent);

    static Finding findingOf(const RealAnswer& real, const QString& answer);

signals:
    /// Also for a failure of the computer's.
    void found(const palanca::Finding& finding);
    void exerciseFailed(const QString& message);
};

} // namespace palanca
