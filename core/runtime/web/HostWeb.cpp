// In a web page a fault is a trap, which the script catches, and the script watches for a hang.

#include "runtime/player/GameCall.h"
#include "runtime/player/Host.h"

#include <algorithm>

namespace palanca::host {

void allowPrinting(bool /*allowed*/) {}
void resetPrinting() {}
void progress(Tick /*tick*/) {}
void stop(Fault::Kind /*kind*/, int /*index*/, int /*size*/, const char* /*text*/) {
    __builtin_trap();
}
void stopAsTooLarge(std::size_t /*bytes*/) { __builtin_trap(); }

} // namespace palanca::host

/// std::random_device draws on it.
extern "C" int getentropy(void* buffer, std::size_t length) {
    std::generate_n(static_cast<std::uint8_t*>(buffer), length,
                    [] { return std::uint8_t(palanca::gameCall.luck.standard.next()); });
    return 0;
}
