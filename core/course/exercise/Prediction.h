#pragma once

#include "course/exercise/TaskCode.h"
#include "engine/run/Recording.h"
#include "runtime/wire/TraceMessages.h"

namespace palanca {

/// A question, with all that it takes to run the code that it is about.
struct Prediction {
    Q_DECLARE_TR_FUNCTIONS(Prediction)

public:
    /// It builds and runs nothing.
    static Result<Prediction> of(const TaskCode& code, const GameFolder& game, const QString& id,
                                 const Question& question);

    Question question;
    std::string program;
    std::vector<std::string> decoys{};
    Recording recording{};
    int line = 0;                          ///< that the question's words name
    int rightPicture = 0;                  ///< where the program's own stands among the decoys'
    Language language = Language::English; ///< of any words in the pictures
};

/// What running the code gave.
struct RealAnswer {
    Q_DECLARE_TR_FUNCTIONS(RealAnswer)

public:
    enum class Kind { Number, Bool, Words, Picture };

    /// The answer that picks that picture, from 0.
    static QString letterOf(int picture) { return QChar('A' + picture); }

    /// Why that is no answer of this kind at all, and so not worth an attempt.
    Failure checkForm(const QString& answer) const;
    bool accepts(const QString& answer) const;
    /// Plain text about that answer, which does not give away the right one.
    QString judge(const QString& answer) const;

    Kind kind = Kind::Number;
    Bilingual text{}; ///< an answer that is right
    double number = 0;
    double within = 0;
    std::vector<DrawList> pictures{}; ///< to choose from
    QStringList choices{};            ///< the names of an enum's values
    // The step of the tick that decides it; -1 is the part's last.
    trace::Part part = trace::Part::Draw;
    int step = -1;
};

} // namespace palanca
