#include "engine/render/TabularFigures.h"

#include <QtEndian>

#include <optional>

namespace palanca {
namespace {

/// A place in an OpenType table. Whatever lies past the table's end reads as zero.
struct FontCursor {
    QByteArrayView table;
    qsizetype at = 0;

    quint32 word(qsizetype index) const {
        const qsizetype offset = at + 2 * index;
        return offset + 2 <= table.size() ? qFromBigEndian<quint16>(table.data() + offset) : 0;
    }
    quint32 twoWords(qsizetype index) const { return word(index) << 16 | word(index + 1); }
    FontCursor follow(qsizetype index) const { return {table, at + word(index)}; }
};

std::optional<quint32> coverageIndex(FontCursor coverage, quint32 glyph) {
    const bool hasRanges = coverage.word(0) == 2;
    for (quint32 i = 0; i < coverage.word(1); ++i) {
        if (!hasRanges && coverage.word(2 + i) == glyph) return i;
        const quint32 first = coverage.word(2 + 3 * i);
        if (hasRanges && first <= glyph && glyph <= coverage.word(3 + 3 * i))
            return coverage.word(4 + 3 * i) + glyph - first;
    }
    return std::nullopt;
}

quint32 applySingleSubstitution(FontCursor lookup, quint32 glyph) {
    constexpr quint32 single = 1;
    constexpr quint32 extension = 7;
    for (quint32 i = 0; i < lookup.word(2); ++i) {
        FontCursor rule = lookup.follow(3 + i);
        const bool extended = lookup.word(0) == extension;
        if ((extended ? rule.word(1) : lookup.word(0)) != single) continue;
        if (extended) rule.at += rule.twoWords(2);
        if (const auto index = coverageIndex(rule.follow(1), glyph))
            return rule.word(0) == 1 ? quint16(glyph + rule.word(2)) : rule.word(3 + *index);
    }
    return glyph;
}

} // namespace

quint32 tabularFormOf(quint32 glyph, const QByteArray& table) {
    const FontCursor features = FontCursor{table}.follow(3);
    const FontCursor lookups = FontCursor{table}.follow(4);
    for (quint32 i = 0; i < features.word(0); ++i) {
        if (features.twoWords(1 + 3 * i) != qFromBigEndian<quint32>("tnum")) continue;
        const FontCursor feature = features.follow(3 + 3 * i);
        for (quint32 j = 0; j < feature.word(1); ++j)
            glyph = applySingleSubstitution(lookups.follow(1 + feature.word(2 + j)), glyph);
        break;
    }
    return glyph;
}

} // namespace palanca
