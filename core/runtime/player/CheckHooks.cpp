// The functions that a game's compiled-in checks call. Games are compiled with a few of the
// sanitizer's checks but not linked with its library, so these answer in its place.

#include "palanca/list.h"
#include "runtime/player/GameCall.h"
#include "runtime/player/Heap.h"
#include "runtime/player/Host.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>

using palanca::Fault;

namespace {

constexpr std::size_t mostGrowingLists = 32;

/// The layouts that both g++ and clang++ emit.
struct CheckedType {
    std::uint16_t kind;
    std::uint16_t info;
    char name[1]; // as in 'int [5]'
};

struct BoundsCheck {
    const char* file;
    std::uint32_t line;
    std::uint32_t column;
    const CheckedType* array;
    const CheckedType* index;
};

} // namespace

void palanca::failIndex(int index, int size) { host::stop(Fault::Kind::BadIndex, index, size); }
void palanca::failFull(int capacity) { host::stop(Fault::Kind::FullList, 0, capacity); }

bool palanca::watchesLists = true;

void palanca::noteGrowth(int line, int size, int capacity) {
    if (!gameCall.outputs) return;
    std::vector<Growth>& all = gameCall.outputs->growth;
    auto growth = std::ranges::find(all, line, &Growth::line);
    if (growth == all.end()) {
        if (all.size() >= mostGrowingLists) return;
        const UsingHeap own(nullptr);
        growth = all.insert(growth, Growth{.size = size});
    }
    if (size <= growth->size) *growth = {.line = line, .capacity = capacity, .firstSize = size};
    growth->size = size;
    if (growth->lastTick != gameCall.tick) growth->ticks++;
    growth->lastTick = gameCall.tick;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the compiler's names
extern "C" void __ubsan_handle_out_of_bounds(const BoundsCheck* check, std::uintptr_t index) {
    const char* size = std::strchr(check->array->name, '[');
    const bool known = size && size[1] >= '0' && size[1] <= '9'; // `int a[n]` shows as [*]
    palanca::failIndex(int(index), known ? int(std::strtol(size + 1, nullptr, 10)) : -1);
}

extern "C" void __ubsan_handle_divrem_overflow(const void* /*check*/, std::uintptr_t /*left*/,
                                               std::uintptr_t /*right*/) {
    palanca::host::stop(Fault::Kind::DivisionByZero);
}

extern "C" void __ubsan_handle_missing_return(const void* /*check*/) {
    palanca::host::stop(Fault::Kind::MissingReturn);
}

namespace std {
void __glibcxx_assert_fail(const char* /*file*/, int /*line*/, const char* /*function*/,
                           const char* condition) noexcept {
    const bool aboutSize = std::strstr(condition, "size()") || std::strstr(condition, "empty()");
    palanca::host::stop(aboutSize ? Fault::Kind::BadIndex : Fault::Kind::FailedCheck, 0, -1,
                        condition);
}
} // namespace std
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
