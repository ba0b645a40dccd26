#include "system/Nearest.h"

#include <algorithm>
#include <numeric>

namespace palanca {
namespace {

qsizetype editDistance(const QString& from, const QString& to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); i++) {
            const qsizetype swapped = diagonal + (letter == to[i] ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({swapped, row[i] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace

QString nearestName(const QString& typed, const QStringList& candidates) {
    constexpr qsizetype longestName = 100;
    const QString wanted = typed.left(longestName).toLower();
    const auto nearest = std::ranges::min_element(candidates, {}, [&wanted](const QString& name) {
        const bool isPart = wanted.size() >= 3 && name.contains(wanted, Qt::CaseInsensitive);
        return std::pair(!isPart, editDistance(wanted, name.left(longestName).toLower()));
    });
    return nearest == candidates.end() ? QString() : *nearest;
}

QString excerptOf(const QString& typed) {
    constexpr qsizetype longestExcerpt = 60;
    return typed.size() > longestExcerpt ? typed.left(longestExcerpt) + "…" : typed;
}

} // namespace palanca
