#pragma once

#include "course/exercise/Prediction.h"
#include "studio/inside/Stepper.h"

namespace palanca {

class OpenGame;

/// Steps through a prediction's real run by itself, as far as the line that decides it. The
/// learner takes over by stepping, playing or editing.
class RunWalk : public QObject {
    Q_OBJECT

public:
    explicit RunWalk(OpenGame& game);

    /// The document must hold the prediction's program; it need not be built yet.
    void start(const Prediction& prediction, const RealAnswer& answer);
    void stop() { m_pace.stop(); }

private:
    enum class Stage { Building, Opening, Walking };
    using Place = std::pair<Tick, std::optional<Stepper::Cursor>>;

    void advance();
    void open();
    void begin(Stepper& stepper);
    void walk(Stepper& stepper);
    bool isSettled() const;

    OpenGame& m_game;
    Recording m_recording;
    Tick m_tick = 0;
    Stepper::Cursor m_goal;
    Stage m_stage = Stage::Building;
    std::optional<Place> m_left; ///< where the last move led, once it has arrived
    QTimer m_pace;
};

} // namespace palanca
