#include "course/exercise/PredictionTrial.h"

#include "course/exercise/PredictionRun.h"

namespace palanca {

PredictionTrial::PredictionTrial(const Prediction& prediction, const QString& answer,
                                 QObject* parent)
    : QObject(parent) {
    connect(new PredictionRun(prediction, this), &PredictionRun::finished, this,
            [this, answer](const Result<RealAnswer>& real) {
                if (real) return emit found(findingOf(*real, answer));
                if (real.error().isTheComputers) return emit found({false, real.error()});
                emit exerciseFailed(real.error().message);
            });
}

Finding PredictionTrial::findingOf(const RealAnswer& real, const QString& answer) {
    return {real.accepts(answer), Bilingual{real.judge(answer), {}}};
}

} // namespace palanca
