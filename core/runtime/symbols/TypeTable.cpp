#include "runtime/symbols/TypeTable.h"

namespace palanca::trace {
namespace {

constexpr int longestChainOfAliases = 64;

bool onlyRenames(int tag) {
    return tag == DW_TAG_typedef || tag == DW_TAG_const_type || tag == DW_TAG_volatile_type ||
           tag == DW_TAG_restrict_type;
}

Type::Kind kindOfEncoding(std::uint64_t encoding, const std::string& name) {
    switch (encoding) {
    case DW_ATE_boolean: return Type::Kind::Bool;
    case DW_ATE_float: return Type::Kind::Real;
    case DW_ATE_signed: return Type::Kind::Signed;
    case DW_ATE_signed_char: return name == "char" ? Type::Kind::Character : Type::Kind::Signed;
    case DW_ATE_unsigned:
    case DW_ATE_unsigned_char:
    case DW_ATE_UTF: return Type::Kind::Unsigned;
    default: return Type::Kind::Unknown;
    }
}

/// Older DWARF counts a bit-field's place from the top of its unit.
void placeBits(const Entry& entry, Type::Member& member) {
    member.bits = std::uint32_t(entry.number(DW_AT_bit_size).value_or(0));
    if (member.bits == 0) return;
    std::uint64_t first = entry.number(DW_AT_data_bit_offset).value_or(0);
    if (const std::optional<std::uint64_t> fromTop = entry.number(DW_AT_bit_offset))
        first = 8 * (entry.number(DW_AT_data_member_location).value_or(0) +
                     entry.number(DW_AT_byte_size).value_or(0)) -
                *fromTop - member.bits;
    member.offset = first / 8;
    member.firstBit = std::uint32_t(first % 8);
}

} // namespace

TypeId TypeTable::idOf(Entry entry) {
    for (int i = 0; i < longestChainOfAliases && onlyRenames(entry.tag()); i++)
        entry = entry.linked(DW_AT_type);
    if (!entry) return 0;
    const auto [known, isNew] = m_ids.emplace(entry.id(), TypeId(m_types.size()));
    if (isNew) {
        m_types.emplace_back(); // it may point at itself
        Type type = read(entry);
        m_types[known->second] = std::move(type);
    }
    return known->second;
}

bool TypeTable::isConst(Entry type) {
    for (int i = 0; i < longestChainOfAliases; i++, type = type.linked(DW_AT_type)) {
        const int tag = type.tag();
        if (tag == DW_TAG_const_type) return true;
        if (!onlyRenames(tag) && tag != DW_TAG_array_type && tag != DW_TAG_reference_type) break;
    }
    return false;
}

Type TypeTable::read(const Entry& entry) {
    Type type{.name = (m_standard.contains(entry.origin().id()) ? "std::" : "") + entry.name(),
              .size = entry.number(DW_AT_byte_size).value_or(0)};
    switch (entry.tag()) {
    case DW_TAG_base_type:
        type.kind = kindOfEncoding(entry.number(DW_AT_encoding).value_or(0), type.name);
        break;
    case DW_TAG_pointer_type:
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        type.kind =
            entry.tag() == DW_TAG_pointer_type ? Type::Kind::Pointer : Type::Kind::Reference;
        type.size = 8;
        type.inner = idOf(entry.linked(DW_AT_type));
        break;
    case DW_TAG_enumeration_type:
        type.kind = Type::Kind::Enum;
        type.inner = idOf(entry.linked(DW_AT_type));
        for (const Entry& value : entry.children())
            if (const std::optional<std::uint64_t> number = value.number(DW_AT_const_value))
                type.enumerators.push_back({value.name(), std::int64_t(*number)});
        break;
    case DW_TAG_array_type: return readArray(entry);
    case DW_TAG_structure_type:
    case DW_TAG_class_type:
    case DW_TAG_union_type:
        if (type.size > 0) readMembers(entry, type);
        break;
    default: break;
    }
    return type;
}

/// One entry has all the sides of `int cells[3][4]`. Its size is left to whoever reads the table,
/// since that of its items may not be known yet.
Type TypeTable::readArray(const Entry& entry) {
    Type array{.inner = idOf(entry.linked(DW_AT_type))};
    std::vector<Entry> sides = entry.children();
    for (; !sides.empty(); sides.pop_back()) {
        if (array.kind == Type::Kind::Array) {
            m_types.push_back(array);
            array.inner = TypeId(m_types.size() - 1);
        }
        const std::optional<std::uint64_t> count = sides.back().number(DW_AT_count);
        const std::optional<std::uint64_t> last = sides.back().number(DW_AT_upper_bound);
        if (!count && !last) return {};
        array.kind = Type::Kind::Array;
        array.count = count ? *count : last.value_or(0) + 1;
    }
    return array;
}

void TypeTable::readMembers(const Entry& entry, Type& type) {
    type.kind = Type::Kind::Struct;
    for (const Entry& child : entry.children()) {
        if (child.tag() != DW_TAG_member && child.tag() != DW_TAG_inheritance) continue;
        if (child.has(DW_AT_declaration) || child.name().starts_with("_vptr")) continue;
        Type::Member member{child.name(), idOf(child.linked(DW_AT_type))};
        if (child.has(DW_AT_data_member_location)) // a virtual base has a program there
            member.offset =
                child.number(DW_AT_data_member_location).value_or(Type::Member::nowhere);
        placeBits(child, member);
        type.members.push_back(std::move(member));
    }
}

} // namespace palanca::trace
