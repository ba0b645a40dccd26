#include "runtime/player/IndexedReport.h"

#include "runtime/player/Heap.h"

#include <algorithm>

namespace palanca {
namespace {

/// A game that makes names up, such as one for each enemy, would make every look slower.
constexpr std::size_t mostNamesKept = 200;

/// For names this short, a call to strcmp costs more than the comparison.
bool isSameName(const char* one, const char* other) {
    for (; *one == *other; one++, other++)
        if (*one == '\0') return true;
    return false;
}

} // namespace

void IndexedReport::beginRun() {
    for (Entry& entry : m_entries) entry.hadBoxes = entry.boxesWanted = false;
}

void IndexedReport::beginLook() {
    if (m_entries.size() > mostNamesKept) {
        m_entries.clear();
        m_byAddress = {};
    }
    for (Entry& entry : m_entries) {
        entry.hadBoxes |= !entry.boxes.empty();
        entry.number.reset();
        entry.boxes.clear();
    }
    m_firstWithBoxes = nullptr;
    report.scene.clear();
    report.cause.clear();
    report.camera = report.scrolled = {};
    report.score.reset();
}

/// A name is nearly always a literal, so its address is a good guess at its entry.
IndexedReport::Entry& IndexedReport::entry(const char* name) {
    Entry*& guess = m_byAddress[reinterpret_cast<std::uintptr_t>(name) % m_byAddress.size()];
    if (!guess || !isSameName(guess->name.c_str(), name)) guess = &findOrAdd(name);
    return *guess;
}

IndexedReport::Entry& IndexedReport::findOrAdd(std::string_view name) {
    const UsingHeap own(nullptr);
    const auto found = std::ranges::find(m_entries, name, &Entry::name);
    return found != m_entries.end() ? *found : m_entries.emplace_back(Entry{std::string(name)});
}

void IndexedReport::addBox(const char* name, Box box) {
    Entry& named = entry(name);
    named.boxes.push_back(box);
    if (!m_firstWithBoxes) m_firstWithBoxes = &named;
}

std::optional<Box> IndexedReport::protagonist() {
    if (const Entry& player = entry("player"); !player.boxes.empty()) return player.boxes.front();
    if (m_firstWithBoxes) return m_firstWithBoxes->boxes.front();
    return std::nullopt;
}

std::vector<std::string> IndexedReport::neverSeen() const {
    std::vector<std::string> names;
    for (const Entry& entry : m_entries)
        if (entry.boxesWanted && !entry.hadBoxes && entry.boxes.empty())
            names.push_back(entry.name);
    std::ranges::sort(names);
    return names;
}

} // namespace palanca
