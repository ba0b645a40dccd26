// The half of Value that puts it into words.

#include "engine/trace/Value.h"
#include "runtime/numbers/Numbers.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace palanca::trace {
namespace {

constexpr qsizetype longestText = 80;
constexpr int membersInASummary = 4;

std::optional<std::string> upToZero(std::string_view bytes) {
    const std::size_t end = bytes.find('\0');
    if (end == std::string_view::npos) return std::nullopt;
    return std::string(bytes.substr(0, end));
}

} // namespace

QString Value::typeName() const {
    QString ending;
    const Type* named = &program().type(m_type);
    for (int i = 0; i < 8 && named->name.empty() && named->inner != 0; i++) {
        if (named->kind == Type::Kind::Array) ending += QString("[%1]").arg(named->count);
        if (named->kind == Type::Kind::Pointer) ending.prepend('*');
        named = &program().type(named->inner);
    }
    const QString name = QString::fromStdString(named->name);
    if (name.startsWith("std::basic_string<char,")) return "std::string" + ending;
    const qsizetype allocator = name.lastIndexOf(", std::allocator<");
    return (allocator < 0 ? name : name.left(allocator) + '>') + ending;
}

std::optional<std::string> Value::readCharacters() const {
    if (layout().form == Layout::Form::Text) return spellText();
    const std::optional<std::uint64_t> start = m_memory->word(m_address + layout().itemsAt);
    if (!start) return std::nullopt;
    if (layout().form == Layout::Form::CString) return upToZero(m_memory->from(*start));
    const std::optional<std::uint64_t> length = m_memory->word(m_address + layout().countAt);
    if (!length || m_memory->from(*start).size() <= *length) return std::nullopt;
    return std::string(m_memory->from(*start).substr(0, *length));
}

/// As the game would draw it.
std::optional<std::string> Value::spellText() const {
    const bool isSpanish = m_memory->language == Language::Spanish;
    return upToZero(
        m_memory->from(m_address + layout().member(isSpanish ? "spanish" : "english")->offset));
}

QString Value::characters() const {
    return m_kind == Kind::Text ? QString::fromStdString(readCharacters().value_or("")) : QString();
}

QString Value::scalarText() const {
    const Type& scalar = program().type(m_type);
    const double value = number().value_or(0);
    if (m_kind == Kind::Bool) return value != 0 ? "true" : "false";
    if (m_kind == Kind::Character && value >= ' ' && value <= '~')
        return QString("'%1'").arg(QChar(int(value)));
    for (const Type::Enumerator& named : scalar.enumerators)
        if (double(named.value) == value) return QString::fromStdString(named.name);
    if (scalar.kind == Type::Kind::Real)
        return QString::fromStdString(scalar.size == 4 ? formatGameNumber(value)
                                                       : formatNumber(value));
    if (scalar.size < 8 || m_bits.count > 0) return QString::number(value, 'f', 0);
    return value < 0 ? QString::number(qint64(m_word)) : QString::number(quint64(m_word));
}

QString Value::text() const { return summary(0); }

QString Value::summary(int depth) const {
    switch (m_kind) {
    case Kind::Unreadable: return tr("cannot be read");
    case Kind::List: return m_childCount == 1 ? tr("1 item") : tr("%1 items").arg(m_childCount);
    case Kind::Text: {
        const QString all = characters().replace('\n', "\\n");
        return '"' + (all.size() > longestText ? all.left(longestText) + "…" : all) + '"';
    }
    case Kind::Pointer:
        if (m_items == 0) return "nullptr";
        if (m_memory->from(m_items).empty()) return "→ " + tr("cannot be read");
        if (depth > 0) return "→ …";
        if (membersLayout().form != Layout::Form::Struct) return "→ " + child(0).summary(1);
        break;
    case Kind::Struct:
        if (depth > 1) return "{…}";
        break;
    default: return scalarText();
    }
    QStringList parts;
    for (int i = 0; i < std::min(m_childCount, membersInASummary); i++) {
        const Value part = child(i);
        parts << part.name() + ": " + part.summary(depth + 1);
    }
    if (m_childCount > membersInASummary) parts << "…";
    return (m_kind == Kind::Pointer ? "→ {" : "{") + parts.join(", ") + '}';
}

} // namespace palanca::trace
