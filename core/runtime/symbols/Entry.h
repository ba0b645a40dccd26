#pragma once

#include "runtime/wire/Symbols.h"

#include <dwarf.h>
#include <libdwarf.h>

#include <optional>
#include <string_view>

namespace palanca::trace {

/// One entry of a file's debugging information. What is missing or malformed is simply absent.
/// Nothing is freed, since the process ends as soon as it has read one file.
class Entry {
public:
    Entry() = default;
    Entry(Dwarf_Debug file, Dwarf_Die die) : m_file(file), m_die(die) {}
    /// The game's, which is the first.
    static Entry unitOf(const char* path);

    explicit operator bool() const { return m_die != nullptr; }
    int tag() const;
    std::uint64_t id() const;
    std::vector<Entry> children() const;

    // These also look in the declaration that this entry completes.
    bool has(int attribute) const { return find(attribute) != nullptr; }
    std::string name() const;
    Entry linked(int attribute) const;
    std::optional<std::uint64_t> number(int attribute) const;
    std::optional<std::string_view> block(int attribute) const;

    /// The first declaration of what this defines, or else itself.
    Entry origin() const;
    /// Of a function or a block.
    std::vector<CodeRange> code(std::uint64_t unitStart) const;
    std::uint64_t firstAddress() const;
    /// Of a unit. The first is file number 1.
    std::vector<std::string> files() const;

private:
    Dwarf_Attribute own(int attribute) const;
    Dwarf_Attribute find(int attribute) const;
    Entry follow(Dwarf_Attribute reference) const;
    Entry declaration() const;

    Dwarf_Debug m_file = nullptr;
    Dwarf_Die m_die = nullptr;
};

} // namespace palanca::trace
