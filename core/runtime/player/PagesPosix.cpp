#include "runtime/player/Pages.h"

#include "runtime/player/Heap.h"
#include "runtime/player/Host.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <vector>

#include <sys/mman.h>
#include <unistd.h>

namespace palanca::pages {
namespace {

constexpr std::uintptr_t spaceBetweenAreas = std::uintptr_t(1) << 32;
constexpr std::size_t longestStretchZeroedByHand = 1 << 20;
const auto pageSize = std::size_t(sysconf(_SC_PAGESIZE));

struct PageCopy {
    std::byte* page;
    std::vector<std::byte> contents;
};

std::uintptr_t nextAreaAddress = 16 * spaceBetweenAreas;
std::vector<Bytes> watchedPages;
std::vector<PageCopy> pageCopies;

std::byte* pageOf(std::byte* address) { return address - std::uintptr_t(address) % pageSize; }
std::size_t inWholePages(std::size_t size) { return (size + pageSize - 1) / pageSize * pageSize; }

[[noreturn]] void stopForLackOfPages() {
    host::stop(Fault::Kind::ComputerFailed, 0, 0, std::strerror(errno));
}

std::byte* mapFresh(void* address, std::size_t size, int access, int flags) {
    void* mapped = mmap(address, size, access, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    if (mapped == MAP_FAILED) stopForLackOfPages();
    return static_cast<std::byte*>(mapped);
}

void setAccess(Bytes bytes, int access) {
    if (mprotect(bytes.data(), bytes.size(), access) != 0) stopForLackOfPages();
}

} // namespace

Area::Area(std::size_t capacity)
    : m_start(mapFresh(reinterpret_cast<void*>(nextAreaAddress += spaceBetweenAreas),
                       inWholePages(capacity), PROT_NONE, 0)),
      m_capacity(capacity) {}

void Area::resize(std::size_t size) {
    size = inWholePages(size);
    if (size > m_size) setAccess({m_start + m_size, size - m_size}, PROT_READ | PROT_WRITE);
    if (size < m_size) mapFresh(m_start + size, m_size - size, PROT_NONE, MAP_FIXED);
    m_size = size;
}

void zero(Bytes bytes) {
    if (bytes.size() <= longestStretchZeroedByHand) {
        std::memset(bytes.data(), 0, bytes.size());
        return;
    }
    const Bytes whole(pageOf(bytes.data() + pageSize), pageOf(bytes.data() + bytes.size()));
    zero({bytes.data(), whole.data()});
    mapFresh(whole.data(), whole.size(), PROT_READ | PROT_WRITE, MAP_FIXED);
    zero({whole.data() + whole.size(), bytes.data() + bytes.size()});
}

void watchWrites(Bytes bytes) {
    std::byte* first = pageOf(bytes.data());
    const Bytes whole(first, inWholePages(std::size_t(bytes.data() - first) + bytes.size()));
    setAccess(watchedPages.emplace_back(whole), PROT_READ);
}

void undoWrites() {
    for (const PageCopy& copy : pageCopies) std::ranges::copy(copy.contents, copy.page);
    keepWrites();
}

void keepWrites() {
    for (const Bytes whole : watchedPages) setAccess(whole, PROT_READ | PROT_WRITE);
    watchedPages.clear();
    pageCopies.clear();
}

std::size_t writtenCount() { return pageCopies.size(); }
Bytes written(std::size_t index) { return {pageCopies[index].page, pageSize}; }

bool allowWrite(const void* address) {
    for (const Bytes whole : watchedPages) {
        const std::size_t offset = std::uintptr_t(address) - std::uintptr_t(whole.data());
        if (offset >= whole.size()) continue;
        std::byte* page = pageOf(whole.data() + offset);
        // A jump into a page that may be written already would otherwise be tried for ever.
        if (!pageCopies.empty() && pageCopies.back().page == page) return false;
        const UsingHeap own(nullptr); // the game was interrupted, and so malloc was not
        pageCopies.push_back({page, {page, page + pageSize}});
        setAccess({page, pageSize}, PROT_READ | PROT_WRITE);
        return true;
    }
    return false;
}

} // namespace palanca::pages
