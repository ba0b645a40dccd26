#include "ValueJson.h"

#include "runtime/run/ReportJson.h"

#include <cmath>
#include <set>

namespace palanca {
namespace {

using trace::Value;

class ValueWriter {
public:
    QString write(const Value& value) {
        if (--m_valuesLeft < 0) return "null";
        switch (value.kind()) {
        case Value::Kind::Unreadable: return "null";
        case Value::Kind::Text: return textJson(value.characters());
        case Value::Kind::Struct:
        case Value::Kind::List:
        case Value::Kind::Pointer: return writeParts(value);
        default: return writeScalar(value);
        }
    }

private:
    static constexpr std::size_t deepestValue = 200;

    static QString writeScalar(const Value& value) {
        const QString text = value.text();
        if (!std::isfinite(value.number().value_or(0))) return "null";
        if (text.startsWith('\'')) return textJson(text.sliced(1, 1));
        const bool isName = value.kind() == Value::Kind::Enum && !text.startsWith('-') &&
                            !(text.size() > 0 && text[0].isDigit());
        return isName ? textJson(text) : text;
    }

    QString writeParts(const Value& value) {
        const bool isPointer = value.kind() == Value::Kind::Pointer;
        const bool isList = value.kind() == Value::Kind::List;
        if (isPointer && value.childCount() == 0) return "null";
        if (value.childCount() == 0) return isList ? "[]" : "{}";
        // The same for a struct and for a pointer to it.
        const std::tuple place(value.target(), value.child(0).type(), value.childCount());
        if (m_open.size() > deepestValue || !m_open.insert(place).second) return "null";
        QStringList parts;
        bool isItem = isList;
        for (int i = 0; i < value.childCount() && m_valuesLeft > 0; i++) {
            const Value part = value.child(i);
            isItem = part.name().startsWith('[');
            parts << (isItem ? QString() : textJson(part.name()) + ':') + write(part);
        }
        m_open.erase(place);
        if (parts.size() < value.childCount()) return "null";
        if (isPointer && isItem) return parts.first();
        return isList ? '[' + parts.join(',') + ']' : '{' + parts.join(',') + '}';
    }

    int m_valuesLeft = 10'000'000;
    std::set<std::tuple<std::uint64_t, trace::TypeId, int>> m_open;
};

} // namespace

QString valueJson(const trace::Value& value) { return ValueWriter().write(value); }

QString textJson(const QString& text) {
    return QString::fromStdString(jsonString(text.toStdString()));
}

} // namespace palanca
