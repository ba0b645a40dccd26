#pragma once

#include "runtime/run/BestScores.h"
#include "runtime/sound/TunePlayer.h"
#include "runtime/wire/Messages.h"

namespace palanca {

/// Lays out frames for a page's script, as JSON in which a bulk is `[address, bytes]`. The `Frame`
/// of web/types.d.ts states the layout.
class PageFrame {
public:
    /// `ticks` have been played since the last one. It all holds until the next.
    const char* layOut(Frame frame, Tick ticks, const BestScores& best);

private:
    std::string soundsJson();
    std::string musicJson(Tick ticks);
    std::string samplesJson(Signal& signal, double seconds);

    Frame m_frame;
    std::vector<float> m_shapes;
    std::vector<std::vector<float>> m_samples;
    std::string m_notes;
    std::optional<TunePlayer> m_tune;
    std::string m_json;
};

} // namespace palanca
