#pragma once

#include "course/exercise/Checker.h"
#include "course/exercise/ExerciseSheet.h"
#include "course/exercise/LinesToOrder.h"
#include "studio/EditorLoan.h"
#include "studio/Predictions.h"
#include "studio/RunWalk.h"

namespace palanca {

class OpenGame;

/// A learner at work on the exercises of an open game, and on the questions of its lesson's pages:
/// it checks them, and remembers the outcome.
class Coursework : public QObject {
    Q_OBJECT

public:
    /// The code before and after a solution.
    struct Solution {
        std::string original;
        std::string solved;
    };

    explicit Coursework(OpenGame& game, QObject* parent = nullptr);

    const GameFolder& folder() const;
    /// There are none if they could not be read.
    const Exercises& exercises() const { return m_exercises; }
    const Failure& loadFailure() const { return m_loadFailure; }
    /// The id of the question on that page of the lesson; empty if it has none.
    QString questionOnPage(int page, Language language) const;
    ExerciseSheet sheet(const QString& id, Language language) const;
    /// The Markdown with its listings of the code that this task starts from, or with no id, of
    /// the original.
    QString withCode(const QString& markdown, const QString& id, Language language) const;
    /// For each exercise, whether it was ever passed.
    std::vector<bool> passed() const;

    /// The learner has turned to that task, or with no id to a page that has none. A program to
    /// mend takes the editor, and one that had it gives it back.
    Failure turnTo(const QString& id, Language language);
    /// Checks the code as it is now, in the background. It abandons a check under way.
    void check(const QString& id);
    void cancel();
    bool isChecking(const QString& id) const { return m_checking == id; }
    /// Pauses the game there, as the latest run of the timeline.
    void openMoment(const Finding& finding);

    void predict(const QString& id, const QString& prediction);
    void openNextHint(const QString& id);
    /// As far as that step, from 1.
    Result<Solution> openSolution(const QString& id, int step);
    /// Puts back the original values for an exercise with sliders, or else the code that the task
    /// starts from. The present code goes to the history first, and a pass stays.
    Failure startAfresh(const QString& id);

    // In CourseworkTasks.cpp.
    /// Judges the answer to a prediction once its code has run, as a check is judged.
    void answer(const QString& id, const QString& answer);
    /// To choose from. If there are none yet, changed() tells when they have been drawn.
    std::vector<DrawList> pictures(const QString& id);
    /// The right answer to a prediction, as its solution; empty until the code has run.
    QString openAnswer(const QString& id);
    /// Lends the editor to a prediction's program, and steps through its run.
    void showRun(const QString& id);
    /// From showRun() until the learner turns the page or takes their code back.
    bool isShowingRun() const { return m_isShowingRun; }
    void returnToOwnCode();
    /// For a task that is marked by hand. Once it is `ready`, the present code goes with the text.
    void writeForTeacher(const QString& id, const QString& text, bool ready);
    Result<LinesToOrder> linesToOrder(const QString& id) const;
    Failure putLines(const QString& id);

signals:
    /// A check began or ended, or something was stored.
    void changed();
    void progressed(int done, int total);
    /// After changed().
    void checked(const QString& id);
    /// What was typed is no answer, and has not been counted as one.
    void answerRefused(const QString& id, const QString& why);
    void failed(const palanca::Error& error);

private:
    Exercise exercise(const QString& id, Language language) const;
    TaskCode code() const;
    void conclude(const Result<std::vector<Verdict>>& verdicts);
    void remember(Attempt& attempt);
    void attachNotes();
    void leaveMoment();
    void change(const QString& id, const std::function<void(ExerciseRecord&)>& edit);
    Result<std::string> soundCopyFor(const QString& id);

    Result<Prediction> prediction(const QString& id) const;
    void runAhead(const QString& id);
    void onAnswered(const QString& id);
    Failure lendToMend(const QString& id, bool afresh);
    Failure takeMendedLines(const QString& id, const std::string& mended);

    OpenGame& m_game;
    Exercises m_exercises;
    Failure m_loadFailure;
    Checker m_checker;
    Predictions m_predictions;
    EditorLoan m_loan;
    RunWalk m_walk;
    QString m_present;
    Language m_language = Language::English;
    QString m_checking; ///< empty while nothing is
    std::string m_checkedSource;
    QString m_checkedAnswer;
    QString m_runWanted; ///< the prediction to show as soon as its code has run
    bool m_isShowingRun = false;
    std::optional<int> m_momentRun; ///< the id of the run that openMoment() opened
    std::map<QString, Attempt> m_attempts;
    QHash<QString, int> m_hintsShown; ///< a record counts only those before a pass
};

} // namespace palanca
