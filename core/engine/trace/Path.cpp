#include "engine/trace/Path.h"

#include <QRegularExpression>

namespace palanca::trace {

QStringList piecesOf(const QString& path) {
    static const QRegularExpression piece(
        R"(\s*(?:(?:^|\.|->)\s*((?:\w|::)+)|(\[(?:[^\[\]]++|(?2))+\]))\s*)",
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList pieces;
    for (qsizetype at = 0; at < path.size();) {
        const QRegularExpressionMatch found =
            piece.match(path, at, QRegularExpression::NormalMatch,
                        QRegularExpression::AnchorAtOffsetMatchOption);
        if (!found.hasMatch()) return {};
        pieces << found.captured(1) + found.captured(2);
        at = found.capturedEnd();
    }
    return pieces;
}

} // namespace palanca::trace
