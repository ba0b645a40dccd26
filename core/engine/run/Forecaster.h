#pragma once

#include "engine/run/Forecast.h"
#include "engine/run/PlayerProcess.h"

namespace palanca {

/// Plays a few seconds of a recording out of sight, in a player of its own. The player stays
/// between questions, so that only the ticks after a change are played again.
class Forecaster : public QObject {
    Q_OBJECT

public:
    struct Question {
        Library library{};
        Recording recording{};
        View view{};
        Point screen{};
        std::string kind{}; ///< empty for the protagonist
        Tick from = 0;
        std::optional<Tick> crash{}; ///< known already: an endless loop is not waited for twice
        bool operator==(const Question&) const = default;
    };
    static constexpr Tick horizon = 3 * ticksPerSecond;

    using QObject::QObject;

    /// Not while busy. The question that was last answered costs nothing, and gives no signal.
    void ask(Question question);
    bool isBusy() const { return m_framesDue > 0; }
    const Forecast& answer() const { return m_builder.forecast(); }
    /// Abandons any question, and ends the player.
    void rest();

signals:
    void answered();

private:
    void startPlayer(const Question& question);
    void sendChanges(const Recording& recording);
    void onFrame(const Frame& frame);
    void onFault(const Fault& fault);
    void endPlayer();

    Player m_player;
    Question m_question;
    ForecastBuilder m_builder{{}, {}};
    Tick m_framesDue = 0;
};

} // namespace palanca
