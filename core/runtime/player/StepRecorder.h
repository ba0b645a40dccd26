#pragma once

#include "runtime/player/Hook.h"
#include "runtime/player/Simulation.h"

namespace palanca::trace {

/// Records one call of a traced game: at each site, the words of memory that have changed since the
/// last. It compares only the stack and the pages that the system has seen written. If the game
/// crashes, it sends what it has.
class StepRecorder : public Simulation::Observer {
public:
    /// `stackTop` is above all that the game can reach on the stack, and this object is not there.
    StepRecorder(const LoadedLibrary& game, const Simulation& simulation, Part part,
                 const std::byte* stackTop);

    void entering(const DrawList* picture) override;
    void leaving() override;
    Recorded take() { return std::move(m_record); }

private:
    void visit(std::uint32_t site, const std::byte* frame, const std::byte* stack);
    void compareGameMemory();
    void compare(std::uint32_t region, const std::byte* start, std::size_t size);
    bool isFull() const;
    void finish();
    void sendAsCrashed();

    const LoadedLibrary& m_game;
    const Simulation& m_simulation;
    Hook m_hook;
    Part m_part;
    const std::byte* m_stackTop;
    const std::byte* m_deepest; ///< of the stack
    const std::byte* m_stack;   ///< as of the last site
    const DrawList* m_picture = nullptr;
    std::uint32_t m_stackRegion = 0;
    std::size_t m_watchedHeap = 0;
    std::uint64_t m_bytesCompared = 0;
    Recorded m_record;
};

} // namespace palanca::trace
