#pragma once

#include "engine/run/PlayerProcess.h"
#include "engine/run/Run.h"

namespace palanca {

/// Replays a run out of sight, in a player of its own, to learn what happened in it.
class RunSurvey : public QObject {
    Q_OBJECT

public:
    struct Sample {
        Tick tick = 0;
        std::vector<Report::Number> numbers;
    };
    struct Findings {
        int runId = 0;
        Tick upTo = 0; ///< nothing is known about later ticks
        std::vector<Mark> marks{};
        std::vector<Sample> samples{};
        std::optional<Tick> ending{}; ///< the first tick of "won" or "lost"
    };
    /// A game that marks every tick must not fill the memory.
    static constexpr std::size_t mostMarks = 5000;

    using QObject::QObject;

    /// Takes a sample every `stride` ticks. Abandons any survey under way.
    void start(const Library& library, const Run& run, const View& view, Tick stride);
    /// That run is being played on from `tick`, so what followed no longer holds.
    void forgetAfter(int runId, Tick tick);
    void cancel() { m_player.reset(); }
    bool isBusy() const { return m_player != nullptr; }

signals:
    void finished(const palanca::RunSurvey::Findings& findings);

private:
    void launch();
    void onFrame(const Frame& frame);
    void onFault(const Fault& fault);
    void finish();

    Player m_player;
    Library m_library;
    Recording m_recording;
    View m_view;
    Tick m_stride = 1;
    bool m_seeksEnding = false;
    bool m_hasFaulted = false;
    Findings m_findings;
};

} // namespace palanca
