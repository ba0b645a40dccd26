#include "studio/TimeScale.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

constexpr Tick roomForANewRun = 5 * ticksPerSecond;
constexpr double leastShareOfARun = 0.25;
constexpr double leastRoomForAWait = ticksPerSecond;
constexpr double shareOfAWait = 0.1; ///< of the play beside it

} // namespace

TimeScale::Stretch::Stretch(Tick length, TicksInPlay inPlay, Tick leastRoom)
    : played(length), playFrom(std::min(inPlay.from, length)),
      playTo(std::clamp(inPlay.to.value_or(length), playFrom, length)) {
    const double roomForAWait = std::max(leastRoomForAWait, (playTo - playFrom) * shareOfAWait);
    rateBefore = roomForAWait / std::max<double>(playFrom, roomForAWait);
    rateAfter = roomForAWait / std::max<double>(played - playTo, roomForAWait);
    room = std::max<double>(lengthUpTo(played), leastRoom);
}

double TimeScale::Stretch::lengthUpTo(Tick tick) const {
    return std::min(tick, playFrom) * rateBefore + (std::clamp(tick, playFrom, playTo) - playFrom) +
           std::max(0, tick - playTo) * rateAfter;
}

Tick TimeScale::Stretch::tickAt(double length) const {
    const double start = lengthUpTo(playFrom);
    const double end = lengthUpTo(playTo);
    const double tick = std::min(length, start) / rateBefore +
                        (std::clamp(length, start, end) - start) +
                        std::max(0.0, length - end) / rateAfter;
    return Tick(std::lround(std::clamp(tick, 0.0, double(played))));
}

TimeScale::TimeScale(const std::vector<Run>& runs, const std::vector<TicksInPlay>& inPlay,
                     double gap) {
    Stretch present(runs.back().length, inPlay.back(), roomForANewRun);
    if (runs.size() > 1) {
        Stretch earlier(runs.front().length, inPlay.front(), 1);
        const double share = std::clamp(earlier.room / (earlier.room + present.room),
                                        leastShareOfARun, 1 - leastShareOfARun);
        earlier.to = share - gap / 2;
        present.from = share + gap / 2;
        m_stretches.push_back(earlier);
    }
    m_stretches.push_back(present);
}

double TimeScale::fractionOf(Session::Place place) const {
    const Stretch& stretch = m_stretches.at(place.run);
    return std::lerp(stretch.from, stretch.to,
                     std::min(1.0, stretch.lengthUpTo(place.tick) / stretch.room));
}

Session::Place TimeScale::placeAt(double fraction) const {
    const bool isEarlier = fraction < (m_stretches.front().to + m_stretches.back().from) / 2;
    const std::size_t run = isEarlier ? 0 : m_stretches.size() - 1;
    const Stretch& stretch = m_stretches.at(run);
    return {run,
            stretch.tickAt((fraction - stretch.from) / (stretch.to - stretch.from) * stretch.room)};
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
