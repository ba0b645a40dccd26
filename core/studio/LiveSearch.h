#pragma once

#include "engine/playtest/Solver.h"
#include "studio/OpenGame.h"

namespace palanca {

/// One standing question about an open game: once it is asked, each change asks it again.
class LiveSearch : public QObject {
    Q_OBJECT

public:
    LiveSearch(OpenGame& game, Quest::Goal goal, QObject* parent = nullptr);

    /// While it is not active nothing is searched. It takes up the question on its return.
    void setActive(bool active);
    void ask();
    /// Takes the question back.
    void stop();

    bool isBusy() const { return m_isAsked && !m_isAnswered; }
    /// Of the present code, even while it grows. Null if there is none.
    const Solution* solution() const;
    /// The run that was found, or that got farthest, can be opened.
    bool hasRun() const { return !isBusy() && solution() && solution()->lastTick > 0; }
    /// Another run may have another level.
    bool isOfRunInView() const {
        return m_solver.quest().seed == m_game.session().recording().seed;
    }
    /// Empty until it is asked.
    QString sentence() const;

    /// Puts that run on the timeline: a win to be watched from its start, the farthest run for its
    /// last seconds, and a break at its moment.
    void openRun();

signals:
    void changed();
    void playbackWanted();

private:
    void follow();
    void onFinished(const Failure& failure);
    bool isAboutPresentCode() const;

    OpenGame& m_game;
    Quest::Goal m_goal;
    Solver m_solver;
    QTimer m_settle;
    Failure m_failure;
    bool m_active = false;
    bool m_isAsked = false;
    bool m_isAnswered = false;
    bool m_isAwaited = false; ///< the learner asked just now, and has not gone back to playing
};

} // namespace palanca
