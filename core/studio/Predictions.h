#pragma once

#include "course/exercise/PredictionRun.h"

#include <map>

namespace palanca {

/// The real answers to an open game's predictions. Each is run once, in the background.
class Predictions : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null until it is known.
    const Result<RealAnswer>* answerTo(const QString& id, Language language) const;
    /// Finds it, unless it is known or under way. A failure is not remembered past the next call.
    void run(const QString& id, const Prediction& prediction);

signals:
    void answered(const QString& id);

private:
    using Key = std::pair<QString, Language>;
    std::map<Key, std::optional<Result<RealAnswer>>> m_answers;
};

} // namespace palanca
