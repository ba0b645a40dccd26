#include "runtime/player/ApiState.h"
#include "runtime/player/GameCall.h"
#include "runtime/player/Heap.h"
#include "runtime/player/Host.h"

#include <algorithm>

namespace {

constexpr int mostEntries = 20'000;
constexpr std::size_t longestName = 60;

void countEntry(Inspector::State& state) {
    if (++state.entries > mostEntries)
        palanca::host::stop(palanca::Fault::Kind::TooMuchReporting, 0, mostEntries);
}

template <class Entry> Entry& entryNamed(std::vector<Entry>& entries, std::string_view name) {
    name = name.substr(0, longestName);
    const auto found = std::find_if(entries.rbegin(), entries.rend(),
                                    [name](const Entry& entry) { return entry.name == name; });
    return found != entries.rend() ? *found : entries.emplace_back(Entry{std::string(name)});
}

} // namespace

void Inspector::scene(const char* name) {
    const palanca::UsingHeap own(nullptr);
    m_state.report.scene = std::string_view(name).substr(0, longestName);
}

void Inspector::number(const char* name, double value) {
    const palanca::UsingHeap own(nullptr);
    countEntry(m_state);
    if (m_state.seen)
        m_state.seen->entry(name).number = value;
    else
        entryNamed(m_state.report.numbers, name).value = value;
}

void Inspector::box(const char* name, Box box) {
    const palanca::UsingHeap own(nullptr);
    countEntry(m_state);
    if (m_state.seen) return m_state.seen->addBox(name, box);
    entryNamed(m_state.report.boxes, name).boxes.push_back({box.x, box.y, box.width, box.height});
}

void Inspector::camera(Vec topLeft) { m_state.report.camera = {topLeft.x, topLeft.y}; }
void Inspector::scrolled(Vec distance) { m_state.report.scrolled = {distance.x, distance.y}; }
void Inspector::score(double points) { m_state.report.score = points; }
void Inspector::cause(const Text& text) {
    const palanca::UsingHeap own(nullptr);
    m_state.report.cause = palanca::spell(text, m_state.view.language);
}
int Inspector::best(int place) const { return palanca::bestAt(m_state.view, place); }
