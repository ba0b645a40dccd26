// Apart from the rest of Window, since only Linux has Usage.h.

#include "rig/Usage.h"
#include "rig/Window.h"

namespace palanca::benchmark {

double Window::processorPerFrame(std::chrono::milliseconds time) {
    const std::size_t frames = m_frameTimes.size() + 30; // by then every shader has been built
    waitUntil([&] { return m_frameTimes.size() >= frames; });
    const double before = processorMilliseconds();
    waitFor(time);
    return (processorMilliseconds() - before) / double(m_frameTimes.size() - frames);
}

} // namespace palanca::benchmark
