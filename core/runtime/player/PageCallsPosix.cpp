#include "runtime/player/Host.h"
#include "runtime/player/PageCalls.h"

#include <cerrno>
#include <cstring>

#include <sys/mman.h>
#include <unistd.h>

namespace palanca::pages::calls {
namespace {

void expect(bool hasWorked) {
    if (!hasWorked) host::stop(Fault::Kind::ComputerFailed, 0, 0, std::strerror(errno));
}

std::byte* mapNothing(void* address, std::size_t size, int flags) {
    void* mapped = mmap(address, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    expect(mapped != MAP_FAILED);
    return static_cast<std::byte*>(mapped);
}

} // namespace

std::size_t pageSize() { return std::size_t(sysconf(_SC_PAGESIZE)); }

std::byte* reserve(std::uintptr_t wanted, std::size_t size) {
    return mapNothing(reinterpret_cast<void*>(wanted), size, 0);
}

void commit(Bytes bytes) { setWritable(bytes, true); }
void decommit(Bytes bytes) { mapNothing(bytes.data(), bytes.size(), MAP_FIXED); }

void setWritable(Bytes bytes, bool isWritable) {
    expect(mprotect(bytes.data(), bytes.size(), PROT_READ | (isWritable ? PROT_WRITE : 0)) == 0);
}

} // namespace palanca::pages::calls
