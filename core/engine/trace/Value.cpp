#include "engine/trace/Value.h"

#include <bit>

namespace palanca::trace {

Value::Value(SharedMemory memory, TypeId type, std::optional<std::uint64_t> address, QString path,
             QString name, Bits bits)
    : m_memory(std::move(memory)), m_type(type), m_address(address.value_or(0)),
      m_path(std::move(path)), m_name(std::move(name)), m_bits(bits) {
    if (address && layout().form == Layout::Form::Reference) {
        address = m_memory->word(m_address);
        m_address = address.value_or(0);
        m_type = layout().item;
        m_isReferred = true;
    }
    if (address) m_kind = read();
}

Value::Kind Value::read() {
    switch (layout().form) {
    case Layout::Form::Scalar: return readScalar();
    case Layout::Form::Pointer: return readPointer();
    case Layout::Form::Struct:
        if (m_memory->from(m_address).empty()) return Kind::Unreadable;
        m_items = m_address;
        m_childCount = int(layout().members.size());
        return Kind::Struct;
    case Layout::Form::Array:
    case Layout::Form::List:
    case Layout::Form::Vector:
    case Layout::Form::Bits: return readList();
    case Layout::Form::CString:
        if (m_memory->word(m_address) == 0) return Kind::Pointer;
        [[fallthrough]];
    case Layout::Form::String:
    case Layout::Form::Text: return readCharacters() ? Kind::Text : Kind::Unreadable;
    default: return Kind::Unreadable;
    }
}

Value::Kind Value::readScalar() {
    const std::uint64_t end = std::uint64_t(m_bits.first) + m_bits.count;
    const std::optional<std::uint64_t> word =
        m_memory->word(m_address, m_bits.count == 0 ? layout().size : (end + 7) / 8);
    if (!word) return Kind::Unreadable;
    m_word = m_bits.count == 0 ? *word : *word << (64 - end) >> (64 - m_bits.count) << m_bits.first;
    switch (program().type(m_type).kind) {
    case Type::Kind::Bool: return Kind::Bool;
    case Type::Kind::Character: return Kind::Character;
    case Type::Kind::Enum: return Kind::Enum;
    default: return Kind::Number;
    }
}

Value::Kind Value::readPointer() {
    const std::optional<std::uint64_t> target = m_memory->word(m_address + layout().itemsAt);
    if (!target) return Kind::Unreadable;
    m_items = *target;
    const Layout& item = program().layout(layout().item);
    if (m_items != 0)
        m_childCount = item.form == Layout::Form::Struct ? int(item.members.size()) : 1;
    return Kind::Pointer;
}

Value::Kind Value::readList() {
    const Layout& list = layout();
    const std::uint64_t itemSize = program().layout(list.item).size;
    std::optional<std::uint64_t> items = m_address + list.itemsAt;
    std::optional<std::uint64_t> count = list.capacity;
    if (list.form == Layout::Form::List) {
        count = m_memory->word(m_address + list.countAt, 4);
        if (count > list.capacity) return Kind::Unreadable;
    } else if (list.form != Layout::Form::Array) {
        const bool isBits = list.form == Layout::Form::Bits;
        const std::uint64_t endAt = m_address + (isBits ? list.countAt : list.itemsAt + 8);
        const std::optional<std::uint64_t> end = m_memory->word(endAt);
        items = m_memory->word(m_address + list.itemsAt);
        if (!items || !end || *end < *items || itemSize == 0) return Kind::Unreadable;
        count = isBits ? (*end - *items) * 8 + m_memory->word(endAt + 8, 4).value_or(0)
                       : (*end - *items) / itemSize;
    }
    if (!count || *count > std::uint64_t(1) << 30) return Kind::Unreadable;
    if (*count > 0 && m_memory->from(*items).empty()) return Kind::Unreadable;
    m_items = *items;
    m_childCount = int(*count);
    return Kind::List;
}

const Layout& Value::membersLayout() const {
    return m_kind == Kind::Pointer ? program().layout(layout().item) : layout();
}

Value Value::child(int index) const {
    const Layout& holder = membersLayout();
    if (holder.form == Layout::Form::Struct) {
        const Type::Member& member = holder.members.at(std::size_t(index));
        const QString name = QString::fromStdString(member.name);
        const char* joint = m_path.isEmpty() ? "" : m_kind == Kind::Pointer ? "->" : ".";
        const bool isPlaced = member.offset != Type::Member::nowhere;
        return {m_memory,
                member.type,
                isPlaced ? std::optional(m_items + member.offset) : std::nullopt,
                m_path + joint + name,
                name,
                {member.firstBit, member.bits}};
    }
    const QString name = '[' + QString::number(index) + ']';
    const auto place = std::uint32_t(index);
    if (layout().form == Layout::Form::Bits)
        return {m_memory, layout().item, m_items + place / 8, m_path + name, name, {place % 8, 1}};
    return {m_memory, layout().item, m_items + place * program().layout(layout().item).size,
            m_path + name, name};
}

std::optional<Value> Value::member(const QString& name) const {
    if (m_childCount == 0 || membersLayout().form != Layout::Form::Struct) return std::nullopt;
    const Type::Member* found = membersLayout().member(name.toStdString());
    if (!found) return std::nullopt;
    return child(int(found - membersLayout().members.data()));
}

Value Value::named(const QString& path) const {
    Value same = *this;
    same.m_path = same.m_name = path;
    return same;
}

double Value::numberFrom(const Program& program, TypeId type, std::uint64_t word, Bits bits) {
    const Type& scalar = program.type(type);
    if (scalar.kind == Type::Kind::Real)
        return scalar.size == 4 ? std::bit_cast<float>(std::uint32_t(word))
                                : std::bit_cast<double>(word);
    const Type::Kind stored =
        scalar.kind == Type::Kind::Enum ? program.type(scalar.inner).kind : scalar.kind;
    const auto unused = (64 - (bits.count > 0 ? bits.count : 8 * scalar.size)) % 64;
    word = word >> (bits.count > 0 ? bits.first % 64 : 0) << unused;
    const bool isSigned = stored == Type::Kind::Signed || stored == Type::Kind::Character;
    return isSigned ? double(std::int64_t(word) >> unused) : double(word >> unused);
}

std::optional<double> Value::number() const {
    if (m_kind == Kind::Unreadable || layout().form != Layout::Form::Scalar) return std::nullopt;
    return numberFrom(program(), m_type, m_word, m_bits);
}

std::optional<std::vector<float>> Value::floatsOf(std::string_view type, int count) const {
    if (m_kind != Kind::Struct || program().type(m_type).name != type || m_childCount != count)
        return std::nullopt;
    std::vector<float> numbers;
    for (int i = 0; i < count; i++) {
        const std::optional<double> number = child(i).number();
        if (!number) return std::nullopt;
        numbers.push_back(float(*number));
    }
    return numbers;
}

std::optional<Point> Value::point() const {
    const std::optional<std::vector<float>> parts = floatsOf("Vec", 2);
    return parts ? std::optional(Point{parts->at(0), parts->at(1)}) : std::nullopt;
}

std::optional<Rect> Value::box() const {
    const std::optional<std::vector<float>> parts = floatsOf("Box", 4);
    if (!parts) return std::nullopt;
    return Rect{parts->at(0), parts->at(1), parts->at(2), parts->at(3)};
}

bool Value::isSameOnTheSurface(const Value& other) const {
    if (m_kind != other.m_kind || m_childCount != other.m_childCount) return false;
    if (m_kind == Kind::Pointer) return m_items == other.m_items;
    return m_kind == Kind::Text ? readCharacters() == other.readCharacters()
                                : m_word == other.m_word;
}

int Value::nextChildToCompare(const Value& other, int from) const {
    const bool isStruct = membersLayout().form == Layout::Form::Struct;
    const std::string_view ours = m_memory->from(m_items);
    const std::string_view theirs = other.m_memory->from(other.m_items);
    const std::size_t shared = std::min(ours.size(), theirs.size());
    for (; from < m_childCount; from++) {
        const Type::Member* member =
            isStruct ? &membersLayout().members[std::size_t(from)] : nullptr;
        const Layout& part = program().layout(member ? member->type : layout().item);
        const bool isBit = layout().form == Layout::Form::Bits;
        const std::uint64_t offset = member  ? member->offset
                                     : isBit ? std::uint64_t(from) / 8
                                             : std::uint64_t(from) * part.size;
        if (!member && offset >= shared) return m_childCount; // the rest was not copied
        if (!part.isFlat || offset >= shared ||
            ours.substr(offset, part.size) != theirs.substr(offset, part.size))
            break;
    }
    return from;
}

} // namespace palanca::trace
