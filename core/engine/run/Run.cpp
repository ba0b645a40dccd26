#include "engine/run/Run.h"

#include <algorithm>

namespace palanca {

Tick Run::end() const { return crash ? std::clamp(*crash - 1, 0, length) : length; }

void Run::discardAfter(Tick tick) {
    recording.discardAfter(tick);
    length = tick;
    crash.reset();
}

void Run::conformTo(const std::vector<Constant>& constants) {
    std::erase_if(recording.events, [&constants](const Event& event) {
        if (event.kind != Event::Kind::Set) return false;
        const Constant* constant = findByName(constants, event.constant);
        return !constant || !constant->live;
    });
    recording.fillStartingValues(valuesOf(constants));
    crash.reset();
}

} // namespace palanca
