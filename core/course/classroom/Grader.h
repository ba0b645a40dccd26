#pragma once

#include "course/classroom/GradeBook.h"
#include "course/classroom/HandIn.h"
#include "course/classroom/Sandbox.h"

#include <mutex>

namespace palanca {

/// Turns a hand-in into its row. It blocks, and several threads may use one at once.
class Grader {
    Q_DECLARE_TR_FUNCTIONS(Grader)

public:
    Grader(std::vector<Judge> judges, Language language, const Sandbox& sandbox)
        : m_judges(std::move(judges)), m_language(language), m_sandbox(sandbox) {}

    /// Whatever is wrong with the hand-in goes into its notes.
    Grade grade(const QString& folder, const QString& file);

private:
    using Marks = std::map<QString, ExerciseMark>; ///< by exercise
    using Question = std::tuple<const Judge*, QByteArray, QString>;

    std::vector<ExerciseMark> marksFor(const Judge& judge,
                                       const std::vector<const HandedGame*>& versions);
    Marks check(const Judge& judge, const QByteArray& source, const QStringList& ids);
    Result<Marks> checkAfresh(const Judge& judge, const QByteArray& source,
                              const QStringList& ids) const;

    const std::vector<Judge> m_judges;
    const Language m_language;
    const Sandbox& m_sandbox;
    std::mutex m_mutex;
    std::map<Question, ExerciseMark> m_answers; ///< a class shares much code, such as the originals
};

} // namespace palanca
