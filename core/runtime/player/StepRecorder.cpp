#include "runtime/player/StepRecorder.h"

#include "runtime/player/MemoryImage.h"
#include "runtime/wire/Wire.h"

#include <algorithm>
#include <cstring>

namespace palanca::trace {
namespace {

constexpr std::size_t recordedStackBytes = 1 << 20;
constexpr std::uint64_t mostBytesCompared = std::uint64_t(16) << 30; // about a second
constexpr std::uint32_t heapRegion = 2;

StepRecorder* activeRecorder = nullptr;

} // namespace

StepRecorder::StepRecorder(const LoadedLibrary& game, const Simulation& simulation, Part part,
                           const std::byte* stackTop)
    : m_game(game), m_simulation(simulation), m_hook(game), m_part(part), m_stackTop(stackTop),
      m_deepest(stackTop), m_stack(stackTop) {}

void StepRecorder::entering(const DrawList* picture) {
    const UsingHeap own(nullptr);
    const ProgramMemory& memory = m_simulation.memory();
    pages::keepWrites(); // a look's own watch has seen nothing yet, and this one takes its place
    activeRecorder = this;
    m_picture = picture;
    m_record.stackTop = addressOf(m_stackTop);
    m_record.image = imageOf(m_game, memory, recordedRegionBytes);
    m_stackRegion = std::uint32_t(m_record.image.regions.size());
    m_record.image.regions.push_back(
        {m_record.stackTop - recordedStackBytes, std::string(recordedStackBytes, '\0')});
    // Room that is never used costs nothing, and growing would copy.
    m_record.visits.reserve((recordLimitMiB << 20) / sizeof(Recorded::Visit));
    m_record.places.reserve((recordLimitMiB << 20) / 12);
    m_record.flips.reserve(m_record.places.capacity());

    m_hook.attach([](std::uint32_t site, const std::byte* frame, const std::byte* stack) {
        activeRecorder->visit(site, frame, stack);
    });
    host::callBeforeFault([] { activeRecorder->sendAsCrashed(); });
    m_watchedHeap = memory.heap().size();
    for (const pages::Bytes part : {memory.parts()[0], m_game.globals(), memory.heap()})
        if (!part.empty()) pages::watchWrites(part);
}

void StepRecorder::leaving() {
    const UsingHeap own(nullptr);
    host::callBeforeFault(nullptr);
    if (!m_record.isCut) compareGameMemory();
    finish();
    m_part == Part::Update ? pages::keepWrites() : pages::undoWrites();
    m_hook.detach();
}

void StepRecorder::visit(std::uint32_t site, const std::byte* frame, const std::byte* stack) {
    const UsingHeap own(nullptr);
    host::progress(m_simulation.tick()); // the time that recording takes is not the game's
    if (isFull() || std::size_t(m_stackTop - stack) > recordedStackBytes) {
        m_record.isCut = 1;
        return m_hook.detach();
    }
    stack -= addressOf(stack) % 8; // clang leaves it at any byte in a function that calls nothing
    m_stack = stack;
    m_deepest = std::min(m_deepest, stack);
    compare(m_stackRegion, stack, std::size_t(m_stackTop - stack));
    compareGameMemory();
    m_record.visits.push_back({site, std::uint32_t(m_stackTop - frame),
                               std::uint32_t(m_record.places.size()),
                               std::uint32_t(m_picture ? m_picture->shapes.size() : 0)});
}

bool StepRecorder::isFull() const {
    const std::size_t bytes =
        m_record.visits.size() * sizeof(Recorded::Visit) +
        m_record.places.size() * (sizeof(std::uint32_t) + sizeof(std::uint64_t));
    return bytes >= std::size_t(recordLimitMiB) << 20 || m_bytesCompared > mostBytesCompared;
}

void StepRecorder::compareGameMemory() {
    const pages::Bytes marks = m_hook.marks();
    for (std::size_t i = 0; i < pages::writtenCount(); i++) {
        const pages::Bytes page = pages::written(i);
        if (addressOf(page.data()) - addressOf(marks.data()) < marks.size()) continue;
        for (std::uint32_t region = 0; region <= heapRegion; region++)
            compare(region, page.data(), page.size());
    }
    const pages::Bytes heap = m_simulation.memory().heap();
    if (heap.size() <= m_watchedHeap) return;
    m_record.image.regions[heapRegion].bytes.resize(
        std::min<std::size_t>(heap.size(), recordedRegionBytes));
    compare(heapRegion, heap.data() + m_watchedHeap, heap.size() - m_watchedHeap);
}

/// Whatever of those bytes lies in the region.
void StepRecorder::compare(std::uint32_t region, const std::byte* start, std::size_t size) {
    constexpr std::size_t block = 256;
    auto& [address, known] = m_record.image.regions[region];
    const std::uint64_t from = std::max(addressOf(start), address);
    const std::uint64_t to = std::min(addressOf(start) + size, address + known.size());
    if (from >= to) return;
    m_bytesCompared += to - from;
    for (std::uint64_t at = from; at < to; at += block) {
        const std::size_t length = std::min<std::size_t>(block, to - at);
        const std::byte* now = start + (at - addressOf(start));
        char* before = &known[at - address];
        if (std::memcmp(now, before, length) == 0) continue;
        for (std::size_t i = 0; i < length; i += 8) {
            std::uint64_t is = 0;
            std::uint64_t was = 0;
            std::memcpy(&is, now + i, 8);
            std::memcpy(&was, before + i, 8);
            if (is == was) continue;
            m_record.places.push_back(region << Recorded::wordBits |
                                      std::uint32_t((at - address + i) / 8));
            m_record.flips.push_back(is ^ was);
            std::memcpy(before + i, &is, 8);
        }
    }
}

/// Drops the stack that was never reached.
void StepRecorder::finish() {
    auto& [address, bytes] = m_record.image.regions[m_stackRegion];
    const std::size_t unused = addressOf(m_deepest) - address;
    address += unused;
    bytes.erase(0, unused);
    for (std::uint32_t& place : m_record.places)
        if (place >> Recorded::wordBits == m_stackRegion) place -= std::uint32_t(unused / 8);
    if (m_picture) m_record.picture = *m_picture;
}

void StepRecorder::sendAsCrashed() {
    const UsingHeap own(nullptr);
    if (!m_record.isCut) {
        compare(m_stackRegion, m_stack, std::size_t(m_stackTop - m_stack));
        compareGameMemory();
    }
    finish();
    m_record.hasCrashed = 1;
    host::send(wire::encode(Reply(Answer(take()))));
}

} // namespace palanca::trace
