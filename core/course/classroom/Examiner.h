#pragma once

#include "course/classroom/Grade.h"
#include "course/classroom/Judge.h"
#include "course/classroom/Sandbox.h"

#include <mutex>

namespace palanca {

/// Checks a learner's code in the sandbox, and never the same thing twice. It blocks, and several
/// threads may use one at once.
class Examiner {
    Q_DECLARE_TR_FUNCTIONS(Examiner)

public:
    // Both are by exercise.
    using Marks = std::map<QString, ExerciseMark>;
    using Answers = std::map<QString, QString>;

    Examiner(Language language, const Sandbox& sandbox)
        : m_language(language), m_sandbox(sandbox) {}

    /// A mark for each of the ids.
    Marks check(const Judge& judge, const QByteArray& source, const QStringList& ids);
    /// Those to questions about the judge's code.
    Marks checkAnswers(const Judge& judge, const Answers& answers);

private:
    /// The judge, the source's digest, the exercise and the answer.
    using Query = std::tuple<const Judge*, QByteArray, QString, QString>;

    Marks ask(const Judge& judge, const QByteArray& source, const Answers& asked);
    Result<Marks> checkAfresh(const Judge& judge, const QByteArray& source,
                              const Answers& asked) const;

    const Language m_language;
    const Sandbox& m_sandbox;
    std::mutex m_mutex;
    std::map<Query, ExerciseMark> m_known; ///< a class shares much code, such as the originals
};

/// For a table's cell, from a text that a learner had a say in.
QString asGradeText(const QString& text);

} // namespace palanca
