#pragma once

#include "engine/trace/Value.h"

#include <deque>
#include <set>

namespace palanca::trace {

/// A number, a text or a pointer that is not what it was; or a whole list, if its length is not.
struct Change {
    std::optional<Value> before; ///< nothing for a variable that has just been declared
    Value after;

    const QString& path() const { return after.path(); }
    /// `speedY: 0 → -720`, or `height: 44` for a new variable.
    QString text() const;
};

/// Compares values at two instants. What goes by several names is told once, under the first
/// that passes through no pointer.
class ChangeFinder {
public:
    /// It stops after that many.
    explicit ChangeFinder(std::size_t most) : m_most(most) {}

    void compare(const Value& before, const Value& after) { compare(before, after, 0); }
    std::vector<Change> take();

private:
    void compare(const Value& before, const Value& after, int depth);

    std::size_t m_most;
    int m_comparisonsLeft = 200'000;
    std::set<std::tuple<std::uint64_t, TypeId, std::uint32_t>> m_seen;
    std::deque<std::pair<Value, Value>> m_postponed;
    std::vector<Change> m_changes;
};

/// In itself or in any part.
bool differ(const Value& before, const Value& after);

} // namespace palanca::trace
