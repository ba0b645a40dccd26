#include "system/Csv.h"

#include "runtime/numbers/Numbers.h"

#include <cmath>

namespace palanca {

Csv::Separator Csv::usualIn(Language language) {
    return language == Language::Spanish ? Separator::Semicolon : Separator::Comma;
}

std::optional<Csv::Separator> Csv::separatorNamed(const QString& name) {
    if (name == "comma" || name == ",") return Separator::Comma;
    if (name == "semicolon" || name == ";") return Separator::Semicolon;
    if (name == "tab" || name == "\t") return Separator::Tab;
    return std::nullopt;
}

/// Quotes do not stop a spreadsheet from taking =1+1 for a formula, or 1/2 for a date.
QString Csv::text(const QString& given) {
    QString cell = given.simplified();
    if (cell.isEmpty()) return cell;
    if (QString("=+-@").contains(cell.front()) || cell.front().isDigit()) cell.prepend('\'');
    return '"' + cell.replace('"', "\"\"") + '"';
}

QString Csv::number(std::optional<double> value) const {
    if (!value || !std::isfinite(*value)) return {};
    QString cell = QString::fromStdString(formatNumber(*value));
    return m_separator == Separator::Semicolon ? cell.replace('.', ',') : cell;
}

QString Csv::table() const {
    if (m_framing == Framing::Plain) return m_rows.join('\n') + '\n';
    return QChar(QChar::ByteOrderMark) + m_rows.join("\r\n") + "\r\n";
}

} // namespace palanca
