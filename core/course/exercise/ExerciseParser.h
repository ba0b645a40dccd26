#pragma once

#include "course/exercise/Exercise.h"

namespace palanca {

/// Reads one language's file of exercises.
class ExerciseParser {
    Q_DECLARE_TR_FUNCTIONS(ExerciseParser)

public:
    /// What a heading calls each Exercise::Kind.
    static QStringList kinds() { return {"tune", "edit", "order", "mend", "predict", "teacher"}; }
    /// An error names the file and the line.
    static Result<std::vector<Exercise>> parse(const QString& markdown, const QString& fileName);

private:
    enum class Part { Preface, Goal, Step, Hints, Solution };
    struct Link {
        QString text;
        QString scheme;
        QString rest;
    };

    Failure read(const QString& line);
    Failure readHeading(qsizetype level, const Link& link);
    Failure beginExercise(const Link& link);
    Failure beginPart(const Link& link);
    Failure readLinkLine(const Link& link, const QString& line);
    Failure addRequirement(const Link& link);
    Failure setPoints(const QString& points);
    Failure addText(const QString& line);
    Failure finishExercise();

    std::vector<Exercise> m_exercises;
    bool m_isCumulative = false;
    Part m_part = Part::Preface;
    bool m_lineIsCode = false;
    int m_line = 0; ///< that is being read, or else that a failure is about
    qsizetype m_hintIndent = 0;
};

} // namespace palanca
