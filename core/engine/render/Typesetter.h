#pragma once

#include "engine/render/Placement.h"

#include <QFont>
#include <QHash>
#include <QImage>
#include <QPainterPath>
#include <QRawFont>

#include <map>

namespace palanca {

/// A letter's outline, in ems from its origin on the baseline.
struct Glyph {
    QPainterPath path;
    QRectF bounds;
    QImage picture{}; ///< over `bounds`, in place of an outline: a coloured emoji

    /// False if it lies outside `view`, or is too absurdly large to draw.
    bool shows(const QTransform& toDevice, const QRectF& view) const;
    /// Where its picture goes, in ems, as faint as that text.
    Shape asPicture(const Shape& text) const;
};

struct TextLine {
    struct Letter {
        const Glyph* glyph; ///< lives as long as its Typesetter
        QPointF origin;     ///< in ems
    };
    std::vector<Letter> letters;
    double width = 0; ///< in ems
};

/// Sets a game's text in Inter Bold, with figures of one width so that a score does not jitter.
/// It works in ems, so that a line keeps its proportions at any size.
class Typesetter {
public:
    Typesetter();

    /// Valid until the next call.
    const TextLine& line(std::string_view utf8);
    /// From the line's ems to device pixels. Level text has its baseline between two pixels.
    QTransform place(const TextLine& line, const Shape& shape, const Placement& placement) const;

private:
    const TextLine& knownLine(std::string_view utf8);
    TextLine set(const QString& text);
    const Glyph* glyph(const QRawFont& font, quint32 index);

    QFont m_font;
    QRawFont m_face;
    double m_capHeight = 0;
    QHash<quint32, quint32> m_figures; ///< each digit's glyph, and its tabular form
    std::map<std::pair<QString, quint32>, Glyph> m_glyphs;
    QHash<QByteArray, TextLine> m_lines;
    std::vector<const Glyph*> m_digits; ///< from 0 to 9; empty unless they are equally wide
    TextLine m_numbered;
};

} // namespace palanca
