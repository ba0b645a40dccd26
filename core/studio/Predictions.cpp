#include "studio/Predictions.h"

namespace palanca {

const Result<RealAnswer>* Predictions::answerTo(const QString& id, Language language) const {
    const auto known = m_answers.find({id, language});
    return known != m_answers.end() && known->second ? &*known->second : nullptr;
}

void Predictions::run(const QString& id, const Prediction& prediction) {
    const Key key{id, prediction.language};
    const auto [known, isNew] = m_answers.try_emplace(key);
    if (!isNew && (!known->second || *known->second)) return;
    known->second.reset();
    auto* trial = new PredictionRun(prediction, this);
    connect(trial, &PredictionRun::finished, this,
            [this, trial, key](const Result<RealAnswer>& answer) {
                m_answers[key] = answer;
                trial->deleteLater();
                emit answered(key.first);
            });
}

} // namespace palanca
