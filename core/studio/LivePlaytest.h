#pragma once

#include "engine/playtest/Playtest.h"
#include "engine/playtest/RunRecorder.h"
#include "studio/OpenGame.h"

namespace palanca {

/// Playtests an open game after every change, and its original on the same seeds.
class LivePlaytest : public QObject {
    Q_OBJECT

public:
    explicit LivePlaytest(OpenGame& game, QObject* parent = nullptr);

    /// While it is not active nothing is played. Finished results are kept for its return.
    void setActive(bool active);
    void setSkill(BotSkill skill);
    void setBot(BotChoice bot);
    /// Works a failure out again, in the present language.
    void reword();

    /// Nothing while the code is not built, or if the folder's manifest is wrong.
    const std::optional<Plan>& plan() const { return m_plan; }
    /// Stays the same while only that constant changes, so a sweep of it stays true.
    std::optional<Plan> planApartFrom(const std::string& constant) const;

    const BotRuns& runs() const;
    /// Empty unless the game differs from its original.
    const BotRuns& originalRuns() const;
    bool isChanged() const;
    bool isBusy() const;
    const Failure& failure() const { return m_failure; }
    const BotRun* firstFault() const;

    /// The one thing to say: what changed, what went wrong, or what it is waiting for.
    QString sentence() const;

    /// Puts the run with that seed on the session's timeline, at its end.
    void open(Seed seed);

signals:
    void planChanged();
    /// This can come thousands of times a second: repaint on a timer.
    void changed();
    void opened(const palanca::Failure& failure);

private:
    /// A playtest, and the plan that it has played to the end or is playing.
    struct Side {
        Playtest playtest{Playtest::spareCores()};
        std::optional<Plan> plan;

        void play(const Plan& wanted);
        void stop();
        const BotRuns& runsOf(const Plan& wanted) const;
    };

    void readFolder();
    void follow();
    void start();
    std::string baselineOf(const Plan& plan) const;
    Plan originalPlan() const;
    QString waitingSentence() const;
    QString plainResult() const;

    OpenGame& m_game;
    bool m_active = false;
    BotSkill m_skill = BotSkill::Average;
    BotChoice m_bot = BotChoice::Own;
    Result<Plan> m_folderPlan = Error{};
    std::optional<Plan> m_plan;
    std::string m_baseline; ///< the source that it is compared with
    Failure m_failure;
    Side m_original;
    Side m_changed;
    QTimer m_settle;
    RunRecorder m_recorder;
    Tick m_openedEnd = 0;
};

} // namespace palanca
