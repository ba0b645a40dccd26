#pragma once

#include "engine/devices/Clip.h"
#include "engine/devices/Synthesiser.h"

#include <memory>
#include <mutex>
#include <span>

namespace palanca {

/// Adds up the sounds that are playing. Any thread may call it.
/// Nothing in its output jumps, since a jump is a click: every change is a short ramp.
class Mixer {
public:
    static constexpr int maxSounding = 24;   ///< beyond it, the oldest gives way
    static constexpr int maxScheduled = 256; ///< with those still in their delay; no more are taken
    static constexpr float longestDelay = 60;

    /// Plays `clip` with the cue's volume and delay, or the cue's note if it is null.
    void play(const SoundCue& cue, std::shared_ptr<const Clip> clip = nullptr);
    void setGain(float gain);
    void fadeOutAll();
    /// Drops every sound at once, for when no one is listening.
    void clear();
    bool isIdle() const;

    /// The next samples, each between -1 and 1.
    void mix(std::span<float> out);

private:
    struct Voice {
        Synthesiser note;
        std::shared_ptr<const Clip> clip;
        float volume;
        int delay;           ///< samples
        double position = 0; ///< in the clip
        bool leaving = false;

        bool finished() const;
        float nextOfClip();
        void addTo(std::span<float> out);
    };

    void dismissOldest();

    mutable std::mutex m_mutex;
    std::vector<Voice> m_voices;
    float m_gain = 1;
    float m_wantedGain = 1;
};

} // namespace palanca
