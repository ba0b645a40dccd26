#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace palanca::test {

/// The first group of each match. `^` and `$` match at every line.
inline QStringList capturesOf(const QString& pattern, const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

} // namespace palanca::test
