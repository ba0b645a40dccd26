#pragma once

#include <QJsonObject>

#include <vector>

namespace palanca {

/// What a learner has done about one exercise.
struct ExerciseRecord {
    // For `solutionAfter`.
    static constexpr int never = -1;
    static constexpr int always = 0;

    /// Whatever is missing or of the wrong type counts as not done.
    static ExerciseRecord fromJson(const QJsonObject& json);
    /// Over what was stored before, so that keys which this version does not know are kept.
    QJsonObject toJson(QJsonObject before = {}) const;

    /// It was passed once. The present code may well fail it.
    bool passed() const { return !version.isEmpty(); }
    bool stepPassed(std::size_t index) const { return index < steps.size() && steps[index]; }
    bool operator==(const ExerciseRecord&) const = default;

    std::vector<bool> steps{};   ///< which of them the latest check passed
    QString version{};           ///< the name, in the history, of the code that last passed
    QString prediction{};        ///< in words, or the first answer to a question about the code
    int hintsOpened = 0;         ///< before it was passed
    bool solutionOpened = false; ///< before it was passed
    int attempts = 0;
    QString answer{};      ///< the latest to a question about the code, or the text for the teacher
    int solutionAfter = 1; ///< how many attempts open the solution; an assignment may choose
};

} // namespace palanca
