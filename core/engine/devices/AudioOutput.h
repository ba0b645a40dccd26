#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <thread>

namespace palanca {

class Mixer;

/// Feeds a mixer to the computer's audio device, which it opens on a thread of its own.
/// It looks for a device while sound is wanted, and lets go of it after a long silence,
/// since an open device costs processor time even when it plays nothing.
class AudioOutput {
public:
    enum class State { Opening, Open, Absent, Resting };

    explicit AudioOutput(Mixer& mixer,
                         std::chrono::milliseconds restAfter = std::chrono::seconds(30));

    /// Says that sound is wanted now.
    void wake();
    /// Says that none is expected: the device is let go once what is playing has ended.
    void doze();
    State state() const { return m_state; }
    /// Whether the last try found one.
    bool hasDevice() const { return m_hasDevice; }
    /// Opens a device and closes it again, on the calling thread.
    static bool probe();

private:
    void run(const std::stop_token& stop);
    void playUntilLostOrSilent(const std::stop_token& stop);
    bool isWanted() const;
    void pause(const std::stop_token& stop, std::chrono::milliseconds time);

    Mixer& m_mixer;
    std::chrono::milliseconds m_restAfter;
    std::atomic<std::chrono::steady_clock::time_point> m_lastWanted;
    std::atomic<State> m_state = State::Opening;
    std::atomic<bool> m_hasDevice = false;
    std::mutex m_mutex;
    std::condition_variable_any m_woken;
    std::jthread m_thread; // last, so that it ends first
};

} // namespace palanca
