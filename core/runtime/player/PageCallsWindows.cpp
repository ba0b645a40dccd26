#include "runtime/player/Host.h"
#include "runtime/player/PageCalls.h"

#include <cerrno>
#include <cstring>

#include <windows.h>

namespace palanca::pages::calls {
namespace {

void expect(bool hasWorked) {
    if (!hasWorked) host::stop(Fault::Kind::ComputerFailed, 0, 0, std::strerror(ENOMEM));
}

} // namespace

std::size_t pageSize() {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwPageSize;
}

std::byte* reserve(std::uintptr_t wanted, std::size_t size) {
    void* start = VirtualAlloc(reinterpret_cast<void*>(wanted), size, MEM_RESERVE, PAGE_NOACCESS);
    if (!start) start = VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_NOACCESS);
    expect(start);
    return static_cast<std::byte*>(start);
}

void commit(Bytes bytes) {
    expect(VirtualAlloc(bytes.data(), bytes.size(), MEM_COMMIT, PAGE_READWRITE));
}

void decommit(Bytes bytes) { expect(VirtualFree(bytes.data(), bytes.size(), MEM_DECOMMIT)); }

void setWritable(Bytes bytes, bool isWritable) {
    DWORD before = 0;
    expect(VirtualProtect(bytes.data(), bytes.size(), isWritable ? PAGE_READWRITE : PAGE_READONLY,
                          &before));
}

} // namespace palanca::pages::calls
