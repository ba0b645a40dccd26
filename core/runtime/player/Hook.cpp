#include "runtime/player/Hook.h"

// NOLINTBEGIN(readability-identifier-naming): the assembly's names
extern "C" {
[[gnu::visibility("hidden")]] palanca::trace::Hook::Listener palanca_hook_listener = nullptr;
void palanca_hook_entry();
}
// NOLINTEND(readability-identifier-naming)

#if defined(__x86_64__)
// The game does not know that it makes this call, so all that a function may change is kept.
asm(R"(
    .pushsection .text
    .globl palanca_hook_entry
    .hidden palanca_hook_entry
palanca_hook_entry:
    .cfi_startproc
    pushq %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    movq %rsp, %rbp
    .cfi_def_cfa_register %rbp
    pushfq
    .irp r, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11
    pushq %\r
    .endr
    subq $256, %rsp
    andq $-16, %rsp
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movaps %xmm\n, 16*\n(%rsp)
    .endr
    movq 8(%rbp), %rax
    movl 3(%rax), %edi
    movq (%rbp), %rsi
    leaq 16(%rbp), %rdx
    call *palanca_hook_listener(%rip)
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movaps 16*\n(%rsp), %xmm\n
    .endr
    leaq -80(%rbp), %rsp
    .irp r, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax
    popq %\r
    .endr
    popfq
    popq %rbp
    .cfi_def_cfa %rsp, 8
    ret
    .cfi_endproc
    .popsection
)");
#else
void palanca_hook_entry() {} // no build is traced here
#endif

namespace palanca::trace {

Hook::Hook(const LoadedLibrary& game)
    : m_game(game), m_table(static_cast<const std::int32_t*>(game.symbol("palanca_sites"))),
      m_pointer(static_cast<void (**)()>(game.symbol("palanca_hook"))) {
    if (!m_table || !m_pointer) return;
    m_idle = *m_pointer;
    m_marks = {static_cast<std::byte*>(game.symbol("palanca_marks")), std::size_t(m_table[0])};
}

/// After the count, each has the way from its entry to its code, and its statement.
std::vector<Site> Hook::sites() const {
    std::vector<Site> sites;
    for (std::size_t i = 0; i < m_marks.size(); i++) {
        const std::int32_t* entry = m_table + 1 + 2 * i;
        const std::byte* code = reinterpret_cast<const std::byte*>(entry) + entry[0];
        sites.push_back({std::uint32_t(code - m_game.start()), entry[1]});
    }
    return sites;
}

void Hook::attach(Listener listener) {
    palanca_hook_listener = listener;
    if (m_idle) *m_pointer = palanca_hook_entry;
}

void Hook::detach() const {
    if (m_idle) *m_pointer = m_idle;
}

} // namespace palanca::trace
