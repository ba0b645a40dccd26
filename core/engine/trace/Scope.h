#pragma once

#include "engine/trace/Value.h"

namespace palanca::trace {

/// All that can be named at one instant: between two ticks, or in a function at one of its lines.
class Scope {
public:
    explicit Scope(SharedMemory memory) : m_memory(std::move(memory)) {}
    /// With the variables of the function whose frame is there, outer ones first.
    Scope(SharedMemory memory, std::uint64_t frame, std::vector<const Variable*> locals)
        : m_memory(std::move(memory)), m_frame(frame), m_locals(std::move(locals)) {}

    /// All of `Game`, under the path `game`.
    Value game() const;
    /// Those that can change, in the order of the source.
    std::vector<Value> globals() const { return globalsThatAre(false); }
    std::vector<Value> constants() const { return globalsThatAre(true); }
    /// The function's parameters and variables, without those that an inner one hides.
    std::vector<Value> locals() const;

    /// What a name or a path means here, such as `GRAVITY` or `game.shots[i].x`. Nothing if it is
    /// not in scope, or not in its list. It never runs any code.
    std::optional<Value> find(const QString& path) const { return find(path, 0); }

    /// Null if the name is not that of one of the function's own variables here.
    const Variable* localNamed(std::string_view name) const;
    Value valueOf(const Variable& variable) const;

private:
    std::vector<Value> globalsThatAre(bool isConst) const;
    std::optional<Value> find(const QString& path, int depth) const;
    std::optional<Value> findName(const QString& name) const;

    SharedMemory m_memory;
    std::uint64_t m_frame = 0;
    std::vector<const Variable*> m_locals;
};

} // namespace palanca::trace
