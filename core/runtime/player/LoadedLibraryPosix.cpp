#include "runtime/player/LoadedLibrary.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

extern "C" void* __tls_get_addr(std::size_t* moduleAndOffset); // NOLINT: the loader's name

namespace palanca {
namespace {

/// What an ELF file says of itself. Places count from where it is loaded.
struct Layout {
    std::size_t globalsStart = 0;
    std::size_t storedGlobalsEnd = 0;
    std::size_t end = 0;
    std::size_t threadLocalBytes = 0;
    std::size_t constructorsStart = 0;
    std::size_t constructorBytes = 0;
    std::vector<std::pair<std::size_t, std::size_t>> constants; ///< each a start and a size
};

/// Also hides the constructors from the loader, which would run them once and before any seed.
Layout takeLayout(std::string& file) {
    const auto* header = reinterpret_cast<ElfW(Ehdr)*>(file.data());
    Layout layout;
    for (const auto& segment :
         std::span(reinterpret_cast<ElfW(Phdr)*>(&file.at(header->e_phoff)), header->e_phnum)) {
        if (segment.p_type == PT_LOAD) { // they are in order, and the writable one is last
            layout.globalsStart = segment.p_vaddr;
            layout.storedGlobalsEnd = segment.p_vaddr + segment.p_filesz;
            layout.end = segment.p_vaddr + segment.p_memsz;
        }
        if (segment.p_type == PT_GNU_RELRO)
            layout.globalsStart = std::max(layout.globalsStart, segment.p_vaddr + segment.p_memsz);
        // Some linkers make one segment of the file's head, its code and its constants.
        const bool isOnlyCode = (segment.p_flags & PF_X) != 0 && segment.p_offset != 0;
        if (segment.p_type == PT_GNU_RELRO ||
            (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) == 0 && !isOnlyCode))
            layout.constants.emplace_back(segment.p_vaddr, segment.p_memsz);
        if (segment.p_type == PT_TLS) layout.threadLocalBytes = segment.p_memsz;
        if (segment.p_type != PT_DYNAMIC) continue;
        for (auto* entry = reinterpret_cast<ElfW(Dyn)*>(&file.at(segment.p_offset));
             entry->d_tag != DT_NULL; entry++) {
            if (entry->d_tag == DT_INIT_ARRAY) layout.constructorsStart = entry->d_un.d_ptr;
            if (entry->d_tag == DT_INIT_ARRAYSZ)
                layout.constructorBytes = std::exchange(entry->d_un.d_val, 0);
        }
    }
    return layout;
}

/// From memory, so that no full disk, deleted cache or `noexec` can get in the way. The sandbox has
/// no /proc, and there /tmp is memory of its own.
void* loadFromMemory(host::Role role, std::string_view file) {
    const bool hasProc = access("/proc/self/fd", X_OK) == 0;
    std::string path = "/tmp/palanca-XXXXXX";
    const int descriptor = hasProc ? memfd_create("library", MFD_CLOEXEC) : mkstemp(path.data());
    if (hasProc) path = "/proc/self/fd/" + std::to_string(descriptor);
    if (descriptor < 0 || write(descriptor, file.data(), file.size()) != ssize_t(file.size()))
        host::stopLoading(role, Fault::Kind::ComputerFailed, std::strerror(errno));
    void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!hasProc) unlink(path.c_str());
    if (handle) return handle;

    constexpr std::string_view missing = "undefined symbol: ";
    const char* words = dlerror();
    if (const char* found = std::strstr(words, missing.data()))
        host::stopLoading(role, Fault::Kind::MissingBody, found + missing.size());
    host::stopLoading(role, Fault::Kind::ComputerFailed, words);
}

} // namespace

LoadedLibrary::LoadedLibrary(host::Role role, std::string file) {
    const Layout layout = takeLayout(file);
    if (const std::size_t bytes = layout.end + layout.threadLocalBytes; bytes > host::memoryLimit)
        host::stopAsTooLarge(bytes);
    m_handle = loadFromMemory(role, file);

    const link_map* map = nullptr;
    dlinfo(m_handle, RTLD_DI_LINKMAP, &map);
    auto* base = reinterpret_cast<std::byte*>(map->l_addr);
    host::noteLibrary(role, {base, layout.end});
    m_start = base;
    for (const auto& [start, size] : layout.constants) m_constants.emplace_back(base + start, size);
    // The last of its constants are addresses, and its texts lie just before those.
    if (m_constants.size() >= 2) m_literals = m_constants[m_constants.size() - 2];
    m_globals = {base + layout.globalsStart, base + layout.end};
    m_storedGlobals.assign(m_globals.data(),
                           base + std::max(layout.globalsStart, layout.storedGlobalsEnd));
    m_constructors = {reinterpret_cast<void (**)()>(base + layout.constructorsStart),
                      layout.constructorBytes / sizeof(void*)};

    if (layout.threadLocalBytes == 0) return;
    std::size_t moduleAndOffset[2] = {};
    dlinfo(m_handle, RTLD_DI_TLS_MODID, moduleAndOffset);
    m_threadLocals = {static_cast<std::byte*>(__tls_get_addr(moduleAndOffset)),
                      layout.threadLocalBytes};
    m_storedThreadLocals.assign(m_threadLocals.begin(), m_threadLocals.end());
}

void* LoadedLibrary::symbol(const char* name) const { return dlsym(m_handle, name); }

} // namespace palanca
