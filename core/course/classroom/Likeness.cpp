#include "course/classroom/Likeness.h"

#include "system/Encoding.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace palanca {

Likeness::Likeness(const QByteArray& source) {
    static const QRegularExpression incidental(R"(//.*|#include.*|[\d. \t{}])");
    const QString text = QString::fromStdString(normalizedText(source)).remove(incidental);
    QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    lines.removeDuplicates();
    for (const QString& line : std::as_const(lines)) m_lines.push_back(qHash(line));
    std::ranges::sort(m_lines);
}

double Likeness::shareWith(const Likeness& other) const {
    std::vector<std::size_t> shared;
    std::ranges::set_intersection(m_lines, other.m_lines, std::back_inserter(shared));
    const std::size_t all = m_lines.size() + other.m_lines.size();
    return all == 0 ? 1 : 2.0 * double(shared.size()) / double(all);
}

} // namespace palanca
