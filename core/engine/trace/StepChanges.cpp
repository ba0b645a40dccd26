// The half of StepLog that tells what a line changed.

#include "engine/trace/StepLog.h"

#include <algorithm>

namespace palanca::trace {
namespace {

/// A line that goes in and out of the game's functions more often is compared as a whole.
constexpr std::size_t mostStretches = 500;

/// Inner names first, since they are those that the line is likeliest to use.
std::vector<Value> changeableIn(const Scope& scope) {
    std::vector<Value> values = scope.locals();
    std::ranges::reverse(values);
    const std::size_t localCount = values.size();
    for (const Value& global : scope.globals())
        if (std::ranges::count(values.begin(), values.begin() + std::ptrdiff_t(localCount),
                               global.name(), &Value::name) == 0)
            values.push_back(global);
    for (Value& value : values)
        if (value.name() == "this") value = value.named({});
    return values;
}

std::vector<Change> changesBetween(const Scope& before, const Scope& after, std::size_t most) {
    const std::vector<Value> was = changeableIn(before);
    const std::vector<Value> is = changeableIn(after);
    ChangeFinder finder(most);
    for (std::size_t i = 0; i < is.size(); i++) finder.compare(was[i], is[i]);
    return finder.take();
}

} // namespace

/// From a visit to a later one, for each time that the step was running and wrote something.
std::vector<std::pair<std::uint32_t, std::uint32_t>> StepLog::stretchesOf(int step) const {
    const Step& at = (*this)[step];
    std::vector<std::pair<std::uint32_t, std::uint32_t>> stretches;
    for (std::uint32_t visit = at.firstVisit; visit < at.endVisit; visit++) {
        if (stretches.size() > mostStretches) return {{at.firstVisit, at.endVisit}};
        if (m_owners[visit] != step || writesBefore(visit) == writesBefore(visit + 1)) continue;
        if (stretches.empty() || stretches.back().second != visit) stretches.emplace_back(visit, 0);
        stretches.back().second = visit + 1;
    }
    return stretches;
}

std::vector<Change> StepLog::changes(int step, std::size_t most) const {
    const Step& at = (*this)[step];
    const std::vector<const Variable*> alive = localsOf(at, false);
    std::vector<Change> changes;
    for (const auto& [from, to] : stretchesOf(step)) {
        const Scope before(memoryAt(from), frameOf(at), alive);
        for (Change& change : changesBetween(before, {memoryAt(to), frameOf(at), alive}, most)) {
            const auto earlier = std::ranges::find(changes, change.path(), &Change::path);
            if (earlier == changes.end())
                changes.push_back(std::move(change));
            else if (earlier->after = change.after; !differ(*earlier->before, earlier->after))
                changes.erase(earlier);
        }
    }
    std::vector<Change> born;
    for (const Variable* local : localsOf(at, true))
        if (std::ranges::count(alive, local) == 0)
            born.push_back({{}, Scope(memoryAt(at.endVisit), frameOf(at), {}).valueOf(*local)});
    changes.insert(changes.begin(), born.begin(), born.end());
    if (changes.size() > most) changes.erase(changes.begin() + std::ptrdiff_t(most), changes.end());
    return changes;
}

int StepLog::lastToChange(const QString& path, int end) const {
    auto visit = std::uint32_t(end < size() ? (*this)[end].firstVisit : m_visits.size());
    std::optional<Value> later = Scope(memoryAt(visit)).find(path);
    const auto stackRegion = std::uint32_t(m_memory.regions.size() - 1);
    const auto isOutsideStack = [=](std::uint32_t place) {
        return place >> Recorded::wordBits != stackRegion;
    };
    while (visit-- > 0) {
        if (std::none_of(m_places.begin() + std::ptrdiff_t(writesBefore(visit)),
                         m_places.begin() + std::ptrdiff_t(writesBefore(visit + 1)),
                         isOutsideStack))
            continue;
        std::optional<Value> earlier = Scope(memoryAt(visit)).find(path);
        const bool hasChanged =
            earlier && later ? differ(*earlier, *later) : earlier.has_value() != later.has_value();
        if (hasChanged && m_owners[visit] >= 0) return m_owners[visit];
        // Whatever is kept holds on to its memory, which the next turn would then have to copy.
        if (hasChanged) later = std::move(earlier);
    }
    return -1;
}

} // namespace palanca::trace
