#include "runtime/symbols/Entry.h"

#include <span>

namespace palanca::trace {
namespace {

constexpr int longestChainOfDeclarations = 4;

/// libdwarf would end the process on an error that has nowhere to go.
Dwarf_Error ignored = nullptr;

int openDwarf(const char* path, Dwarf_Debug& file) {
#ifdef DW_LIBDWARF_VERSION_MAJOR // Debian 12's has a date for a version, and more parameters
    return dwarf_init_path(path, nullptr, 0, DW_GROUPNUMBER_ANY, nullptr, nullptr, &file, &ignored);
#else
    return dwarf_init_path(path, nullptr, 0, DW_DLC_READ, DW_GROUPNUMBER_ANY, nullptr, nullptr,
                           &file, nullptr, 0, nullptr, &ignored);
#endif
}

} // namespace

Entry Entry::unitOf(const char* path) {
    Dwarf_Debug file = nullptr;
    Dwarf_Die die = nullptr;
    Dwarf_Unsigned next = 0;
    Dwarf_Half kind = 0;
    if (openDwarf(path, file) != DW_DLV_OK ||
        dwarf_next_cu_header_d(file, 1, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                               nullptr, nullptr, &next, &kind, &ignored) != DW_DLV_OK ||
        dwarf_siblingof_b(file, nullptr, 1, &die, &ignored) != DW_DLV_OK)
        return {};
    return {file, die};
}

int Entry::tag() const {
    Dwarf_Half tag = 0;
    if (m_die) dwarf_tag(m_die, &tag, &ignored);
    return tag;
}

std::uint64_t Entry::id() const {
    Dwarf_Off offset = 0;
    if (m_die) dwarf_dieoffset(m_die, &offset, &ignored);
    return offset;
}

std::vector<Entry> Entry::children() const {
    std::vector<Entry> children;
    Dwarf_Die child = nullptr;
    int result = m_die ? dwarf_child(m_die, &child, &ignored) : DW_DLV_NO_ENTRY;
    while (result == DW_DLV_OK) {
        children.emplace_back(m_file, child);
        result = dwarf_siblingof_b(m_file, child, 1, &child, &ignored);
    }
    return children;
}

Dwarf_Attribute Entry::own(int attribute) const {
    Dwarf_Attribute found = nullptr;
    return m_die && dwarf_attr(m_die, Dwarf_Half(attribute), &found, &ignored) == DW_DLV_OK
               ? found
               : nullptr;
}

Dwarf_Attribute Entry::find(int attribute) const {
    Entry entry = *this;
    for (int i = 0; entry && i < longestChainOfDeclarations; i++, entry = entry.declaration())
        if (Dwarf_Attribute found = entry.own(attribute)) return found;
    return nullptr;
}

Entry Entry::follow(Dwarf_Attribute reference) const {
    Dwarf_Off offset = 0;
    Dwarf_Die die = nullptr;
    if (!reference || dwarf_global_formref(reference, &offset, &ignored) != DW_DLV_OK ||
        dwarf_offdie_b(m_file, offset, 1, &die, &ignored) != DW_DLV_OK)
        return {};
    return {m_file, die};
}

Entry Entry::declaration() const {
    Dwarf_Attribute reference = own(DW_AT_specification);
    return follow(reference ? reference : own(DW_AT_abstract_origin));
}

Entry Entry::origin() const {
    Entry entry = *this;
    for (int i = 0; i < longestChainOfDeclarations; i++)
        if (const Entry earlier = entry.declaration()) entry = earlier;
    return entry;
}

Entry Entry::linked(int attribute) const { return follow(find(attribute)); }

std::string Entry::name() const {
    Dwarf_Attribute attribute = find(DW_AT_name);
    char* text = nullptr;
    return attribute && dwarf_formstring(attribute, &text, &ignored) == DW_DLV_OK ? text : "";
}

std::optional<std::uint64_t> Entry::number(int attribute) const {
    Dwarf_Attribute found = find(attribute);
    Dwarf_Half form = 0;
    if (!found || dwarf_whatform(found, &form, &ignored) != DW_DLV_OK) return std::nullopt;
    if (Dwarf_Signed value = 0; form == DW_FORM_sdata)
        return dwarf_formsdata(found, &value, &ignored) == DW_DLV_OK
                   ? std::optional(std::uint64_t(value))
                   : std::nullopt;
    Dwarf_Unsigned value = 0;
    const int result = form == DW_FORM_sec_offset ? dwarf_global_formref(found, &value, &ignored)
                                                  : dwarf_formudata(found, &value, &ignored);
    return result == DW_DLV_OK ? std::optional<std::uint64_t>(value) : std::nullopt;
}

std::optional<std::string_view> Entry::block(int attribute) const {
    Dwarf_Attribute found = find(attribute);
    if (!found) return std::nullopt;
    Dwarf_Unsigned size = 0;
    if (Dwarf_Ptr bytes = nullptr; dwarf_formexprloc(found, &size, &bytes, &ignored) == DW_DLV_OK)
        return std::string_view(static_cast<char*>(bytes), size);
    if (Dwarf_Block* block = nullptr; dwarf_formblock(found, &block, &ignored) == DW_DLV_OK)
        return std::string_view(static_cast<char*>(block->bl_data), block->bl_len);
    return std::nullopt;
}

std::uint64_t Entry::firstAddress() const {
    Dwarf_Addr address = 0;
    if (m_die) dwarf_lowpc(m_die, &address, &ignored);
    return address;
}

std::vector<CodeRange> Entry::code(std::uint64_t unitStart) const {
    Dwarf_Addr end = 0;
    Dwarf_Half form = 0;
    Dwarf_Form_Class kind = DW_FORM_CLASS_UNKNOWN;
    if (own(DW_AT_high_pc) && dwarf_highpc_b(m_die, &end, &form, &kind, &ignored) == DW_DLV_OK)
        return {{firstAddress(), end + (kind == DW_FORM_CLASS_CONSTANT ? firstAddress() : 0)}};

    const std::optional<std::uint64_t> offset = number(DW_AT_ranges);
    Dwarf_Ranges* ranges = nullptr;
    Dwarf_Signed count = 0;
    Dwarf_Unsigned bytes = 0;
    Dwarf_Off place = 0;
    if (!offset || dwarf_get_ranges_b(m_file, *offset, m_die, &place, &ranges, &count, &bytes,
                                      &ignored) != DW_DLV_OK)
        return {};
    std::vector<CodeRange> code;
    for (const Dwarf_Ranges& range : std::span(ranges, std::size_t(count))) {
        if (range.dwr_type == DW_RANGES_ADDRESS_SELECTION) unitStart = range.dwr_addr2;
        if (range.dwr_type == DW_RANGES_ENTRY)
            code.push_back({unitStart + range.dwr_addr1, unitStart + range.dwr_addr2});
    }
    return code;
}

std::vector<std::string> Entry::files() const {
    char** names = nullptr;
    Dwarf_Signed count = 0;
    if (dwarf_srcfiles(m_die, &names, &count, &ignored) != DW_DLV_OK) return {};
    // From version 5 on, the list starts with a file 0. The assembler chooses the version.
    Dwarf_Unsigned version = 0;
    Dwarf_Small tables = 0;
    Dwarf_Line_Context lines = nullptr;
    dwarf_srclines_b(m_die, &version, &tables, &lines, &ignored);
    return {names + (version >= 5 && count > 0 ? 1 : 0), names + count};
}

} // namespace palanca::trace
