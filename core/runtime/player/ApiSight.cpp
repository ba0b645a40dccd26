#include "runtime/player/BotState.h"
#include "runtime/player/Host.h"

using palanca::Fault;
using palanca::IndexedReport;

const Box& Boxes::operator[](int index) const {
    if (index < 0 || index >= m_size) palanca::failIndex(index, m_size);
    return m_first[index];
}

float Sight::number(const char* name) const {
    const std::optional<double>& value = m_state.seen.entry(name).number;
    if (!value) palanca::host::stop(Fault::Kind::NoSuchNumber, 0, 0, name);
    return float(*value);
}

Box Sight::box(const char* name) const {
    const std::vector<Box>& found = m_state.seen.entry(name).boxes;
    if (found.empty()) palanca::host::stop(Fault::Kind::NoSuchBox, 0, 0, name);
    return found.front();
}

float Sight::constant(const char* name) const {
    const std::optional<double> value = m_state.simulation.constant(name);
    if (!value) palanca::host::stop(Fault::Kind::NoSuchConstant, 0, 0, name);
    return float(*value);
}

Boxes Sight::boxes(const char* name) const {
    IndexedReport::Entry& entry = m_state.seen.entry(name);
    entry.boxesWanted = true;
    return {entry.boxes.data(), int(entry.boxes.size())};
}

bool Sight::has(const char* name) const {
    const IndexedReport::Entry& entry = m_state.seen.entry(name);
    return entry.number || !entry.boxes.empty() || m_state.simulation.constant(name);
}

bool Sight::inScene(const char* name) const { return m_state.seen.report.scene == name; }
int Sight::tick() const { return m_state.simulation.tick(); }
float Sight::score() const { return float(m_state.seen.report.score.value_or(0)); }
Vec Sight::screen() const { return m_state.simulation.screen(); }

Vec Sight::camera() const {
    const palanca::Point camera = m_state.seen.report.camera;
    return {camera.x, camera.y};
}

Vec Sight::scrolled() const {
    const palanca::Point scrolled = m_state.seen.report.scrolled;
    return {scrolled.x, scrolled.y};
}

bool Sight::onScreen(Box box) const {
    const Vec size = screen();
    return Box{0, 0, size.x, size.y}.moved(camera()).overlaps(box);
}
