#include "engine/devices/MusicPlaces.h"

#include "runtime/sound/TunePlayer.h"

#include <QHash>

namespace palanca {

double MusicPlaces::advanceTo(int run, Tick tick, const Music& music) {
    m_stretches.erase(m_stretches.upper_bound({run, tick}), m_stretches.end());
    Stretch now{.piece = qHashMulti(0, QByteArrayView(music.file), QByteArrayView(music.notes)),
                .perSecond = music.file.empty() ? TunePlayer::beatsPerSecond(music) : 1};
    if (!m_stretches.empty()) {
        const auto& [since, last] = *m_stretches.rbegin();
        if (since.first == run && last.piece == now.piece) {
            now.from = last.from + last.perSecond * (tick - since.second) / ticksPerSecond;
            if (last.perSecond == now.perSecond) return now.from;
        }
    }
    m_stretches[{run, tick}] = now;
    return now.from;
}

void MusicPlaces::forgetRunsBefore(int run) {
    m_stretches.erase(m_stretches.begin(), m_stretches.lower_bound({run, 0}));
}

} // namespace palanca
