#pragma once

#include "runtime/sound/Signal.h"
#include "runtime/wire/SoundCue.h"

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace palanca {

/// Adds up the sounds that are playing. Any thread may call it.
/// Nothing in its output jumps, since a jump is a click: every change is a short ramp.
class Mixer {
public:
    static constexpr int maxSounding = 24;   ///< beyond it, the oldest gives way
    static constexpr int maxScheduled = 256; ///< with those still in their delay; no more are taken
    static constexpr float longestDelay = 60;
    static constexpr double longSound = 1.5; ///< seconds still to go, its delay included

    /// Plays `signal` with the cue's volume and delay, or the cue's note if it is null.
    void play(const SoundCue& cue, std::shared_ptr<Signal> signal = nullptr);
    /// Fades out what is playing of that file.
    void fadeOut(const std::string& file);
    void fadeOutLongSounds();
    void fadeOutAll();
    /// The long sounds that are playing now wait where they are, until they are let go.
    void holdLongSounds(bool held);

    /// There is one music at a time, which never gives way to a sound. The same signal again only
    /// changes its volume, and null ends it.
    void setMusic(const std::shared_ptr<Signal>& signal, float volume);
    bool hasMusic() const;

    void setGain(float gain);
    /// Drops every sound at once, for when no one is listening.
    void clear();
    /// Nothing is playing, though something may be held.
    bool isIdle() const;

    /// The next samples, each between -1 and 1.
    void mix(std::span<float> out);

private:
    struct Voice {
        std::shared_ptr<Signal> signal;
        std::string file{};
        float volume = 0;
        float level = 0; ///< on its way to the volume, or to silence
        int delay = 0;   ///< samples
        bool isMusic = false;
        bool held = false;
        bool leaving = false;

        bool finished() const;
        bool isLong() const;
        bool isPresentMusic() const { return isMusic && !leaving; }
        void addTo(std::span<float> out);
    };

    template <class Test> void fadeOutIf(Test test);
    void dismissOldest();

    mutable std::mutex m_mutex;
    std::vector<Voice> m_voices;
    float m_gain = 1;
    float m_wantedGain = 1;
};

} // namespace palanca
