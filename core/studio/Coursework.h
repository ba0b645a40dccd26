#pragma once

#include "course/exercise/Checker.h"
#include "course/exercise/ExerciseSheet.h"

namespace palanca {

class OpenGame;
class Workspace;

/// A learner at work on the exercises of an open game: it checks them, and remembers the outcome.
class Coursework : public QObject {
    Q_OBJECT

public:
    /// The code before and after a solution.
    struct Solution {
        std::string original;
        std::string solved;
    };

    explicit Coursework(OpenGame& game, QObject* parent = nullptr);

    /// There are none if they could not be read.
    const Exercises& exercises() const { return m_exercises; }
    const Failure& loadFailure() const { return m_loadFailure; }
    ExerciseSheet sheet(const QString& id, Language language) const;
    /// For each exercise, whether it was ever passed.
    std::vector<bool> passed() const;
    /// The same for a game that is not open.
    static std::vector<bool> passedIn(const Workspace& workspace, const GameFolder& game);

    /// Checks the code as it is now, in the background. It abandons a check under way.
    void check(const QString& id);
    void cancel();
    bool isChecking(const QString& id) const { return m_checker.isBusy() && m_checking == id; }
    /// Pauses the game there, as the latest run of the timeline.
    void openMoment(const Finding& finding);

    void predict(const QString& id, const QString& prediction);
    void openNextHint(const QString& id);
    /// As far as that step, from 1.
    Result<Solution> openSolution(const QString& id, int step);
    /// Puts back the original values for an exercise with sliders, or the original code for one in
    /// code. The present code goes to the history first, and a pass stays.
    Failure startAfresh(const QString& id);

signals:
    /// A check began or ended, or something was stored.
    void changed();
    void progressed(int done, int total);
    /// After changed().
    void checked(const QString& id);

private:
    void conclude(const Result<std::vector<Verdict>>& verdicts);
    void remember(Attempt& attempt);
    void attachNotes();
    void leaveMoment();
    void change(const QString& id, const std::function<void(ExerciseRecord&)>& edit);

    OpenGame& m_game;
    Exercises m_exercises;
    Failure m_loadFailure;
    Checker m_checker;
    QString m_checking;
    std::string m_checkedSource;
    std::optional<int> m_momentRun; ///< the id of the run that openMoment() opened
    std::map<QString, Attempt> m_attempts;
    QHash<QString, int> m_hintsShown; ///< a record counts only those before a pass
};

} // namespace palanca
