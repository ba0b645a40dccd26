#include "studio/TimeScale.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

constexpr Tick roomForANewRun = 5 * ticksPerSecond;
constexpr double leastShareOfARun = 0.25;

} // namespace

TimeScale::TimeScale(const std::vector<Run>& runs, double gap) {
    Stretch present{0, 1, std::max(runs.back().length, roomForANewRun), runs.back().length};
    if (runs.size() > 1) {
        const Tick earlier = runs.front().length;
        const double share = std::clamp(double(earlier) / (earlier + present.ticks),
                                        leastShareOfARun, 1 - leastShareOfARun);
        m_stretches.push_back({0, share - gap / 2, std::max(1, earlier), earlier});
        present.from = share + gap / 2;
    }
    m_stretches.push_back(present);
}

double TimeScale::fractionOf(Session::Place place) const {
    const Stretch& stretch = m_stretches.at(place.run);
    return std::lerp(stretch.from, stretch.to, std::min(1.0, double(place.tick) / stretch.ticks));
}

Session::Place TimeScale::placeAt(double fraction) const {
    const bool isEarlier = fraction < (m_stretches.front().to + m_stretches.back().from) / 2;
    const std::size_t run = isEarlier ? 0 : m_stretches.size() - 1;
    const Stretch& stretch = m_stretches.at(run);
    const double ticks = (fraction - stretch.from) / (stretch.to - stretch.from) * stretch.ticks;
    return {run, Tick(std::lround(std::clamp(ticks, 0.0, double(stretch.played))))};
}

Tick TimeScale::countOf(Session::Place place) const {
    return place.tick + (place.run > 0 ? m_stretches.front().played + 1 : 0);
}

Session::Place TimeScale::placeAfter(Tick count) const {
    const std::size_t last = m_stretches.size() - 1;
    const Tick inLast = count - countOf({last, 0});
    return inLast >= 0 ? Session::Place{last, inLast} : Session::Place{0, count};
}

QString displayTime(Tick tick, Language language) {
    const int seconds = tick / ticksPerSecond;
    return QString::asprintf("%d:%02d%c%02d", seconds / 60, seconds % 60,
                             language == Language::Spanish ? ',' : '.',
                             tick % ticksPerSecond * 100 / ticksPerSecond);
}

} // namespace palanca
