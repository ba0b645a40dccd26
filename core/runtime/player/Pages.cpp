#include "runtime/player/Pages.h"

#include "runtime/player/Heap.h"
#include "runtime/player/PageCalls.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace palanca::pages {
namespace {

constexpr std::uintptr_t spaceBetweenAreas = std::uintptr_t(1) << 32;
constexpr std::size_t longestStretchZeroedByHand = 1 << 20;
const std::size_t pageSize = calls::pageSize();

struct PageCopy {
    std::byte* page;
    std::vector<std::byte> contents;
};

std::uintptr_t nextAreaAddress = 16 * spaceBetweenAreas;
std::vector<Bytes> watchedPages;
std::vector<PageCopy> pageCopies;

std::byte* pageOf(std::byte* address) { return address - std::uintptr_t(address) % pageSize; }
std::size_t inWholePages(std::size_t size) { return (size + pageSize - 1) / pageSize * pageSize; }

} // namespace

Area::Area(std::size_t capacity)
    : m_start(calls::reserve(nextAreaAddress += spaceBetweenAreas, inWholePages(capacity))),
      m_capacity(capacity) {}

void Area::resize(std::size_t size) {
    size = inWholePages(size);
    if (size > m_size) calls::commit({m_start + m_size, size - m_size});
    if (size < m_size) calls::decommit({m_start + size, m_size - size});
    m_size = size;
}

void zero(Bytes bytes) {
    if (bytes.size() <= longestStretchZeroedByHand) {
        std::memset(bytes.data(), 0, bytes.size());
        return;
    }
    const Bytes whole(pageOf(bytes.data() + pageSize), pageOf(bytes.data() + bytes.size()));
    zero({bytes.data(), whole.data()});
    calls::decommit(whole);
    calls::commit(whole);
    zero({whole.data() + whole.size(), bytes.data() + bytes.size()});
}

void watchWrites(Bytes bytes) {
    std::byte* first = pageOf(bytes.data());
    const Bytes whole(first, inWholePages(std::size_t(bytes.data() - first) + bytes.size()));
    calls::setWritable(watchedPages.emplace_back(whole), false);
}

void undoWrites() {
    for (const PageCopy& copy : pageCopies) std::ranges::copy(copy.contents, copy.page);
    keepWrites();
}

void keepWrites() {
    for (const Bytes whole : watchedPages) calls::setWritable(whole, true);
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
        calls::setWritable({page, pageSize}, true);
        return true;
    }
    return false;
}

} // namespace palanca::pages
