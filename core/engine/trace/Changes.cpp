#include "engine/trace/Changes.h"

namespace palanca::trace {
namespace {

constexpr int deepestChange = 32;
constexpr qsizetype longestPath = 2000;

} // namespace

QString Change::text() const {
    return path() + ": " + (before ? before->text() + " → " : QString()) + after.text();
}

void ChangeFinder::compare(const Value& before, const Value& after, int depth) {
    if (m_changes.size() >= m_most || depth > deepestChange || --m_comparisonsLeft < 0) return;
    // A long chain of pointers would have paths to match.
    if (after.path().size() > longestPath) return;
    if (!m_seen.emplace(after.address(), after.type(), after.bits().first).second) return;
    if (!before.isSameOnTheSurface(after)) return m_changes.push_back({before, after});
    for (int i = after.nextChildToCompare(before, 0);
         i < after.childCount() && m_changes.size() < m_most && m_comparisonsLeft > 0;
         i = after.nextChildToCompare(before, i + 1)) {
        std::pair parts(before.child(i), after.child(i));
        if (parts.second.leadsElsewhere())
            m_postponed.push_back(std::move(parts));
        else
            compare(parts.first, parts.second, depth + 1);
    }
}

std::vector<Change> ChangeFinder::take() {
    for (; !m_postponed.empty(); m_postponed.pop_front())
        compare(m_postponed.front().first, m_postponed.front().second, 0);
    return std::move(m_changes);
}

bool differ(const Value& before, const Value& after) {
    ChangeFinder finder(1);
    finder.compare(before, after);
    return !finder.take().empty();
}

} // namespace palanca::trace
