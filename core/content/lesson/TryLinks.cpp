#include "content/lesson/TryLinks.h"

namespace palanca {

Result<Assignments> TryLinks::valuesOf(const QString& link) const {
    Assignments values;
    for (const QString& text : link.section(':', 1).split(',')) {
        const Result<Assignment> value = Assignment::parse(text, m_document.constants());
        if (!value) return value.error();
        values.push_back(*value);
    }
    return values;
}

bool TryLinks::isOn(const QString& link) const {
    const Result<Assignments> tried = valuesOf(link);
    const auto holds = [this](const Assignment& value) {
        return m_document.constant(value.name)->value == value.value;
    };
    return tried && std::ranges::all_of(*tried, holds) &&
           !std::ranges::all_of(valuesBefore(link, *tried), holds);
}

Failure TryLinks::toggle(const QString& link) {
    const Result<Assignments> tried = valuesOf(link);
    if (!tried) return tried.error();
    if (isOn(link)) {
        m_document.setValues(valuesBefore(link, *tried));
        return std::nullopt;
    }
    Assignments before = *tried;
    for (Assignment& value : before) value.value = m_document.constant(value.name)->value;
    m_before[link] = before;
    m_document.setValues(*tried);
    return std::nullopt;
}

/// A link that was tried on an earlier day goes back to the original.
Assignments TryLinks::valuesBefore(const QString& link, const Assignments& tried) const {
    if (const auto known = m_before.find(link); known != m_before.end()) return known->second;
    Assignments originals = tried;
    for (Assignment& value : originals)
        if (const Constant* original = m_document.originalConstant(value.name))
            value.value = original->value;
    return originals;
}

} // namespace palanca
