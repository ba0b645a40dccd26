#include "engine/render/Typesetter.h"

#include "engine/render/Contour.h"
#include "engine/render/TabularFigures.h"

#include <QGlyphRun>
#include <QSet>
#include <QTextLayout>

#include <algorithm>

namespace palanca {
namespace {

constexpr int layoutPixelsPerEm = 256; // large enough that Qt's 64ths of a pixel do not show
constexpr qsizetype maxCachedLines = 2048;
constexpr std::size_t maxLineBytes = 2000;

struct ShapedGlyph {
    QRawFont font;
    quint32 index;
    QPointF origin;
};

struct ShapedLine {
    std::vector<ShapedGlyph> glyphs; ///< from left to right
    double width = 0;
};

ShapedLine shapeLine(const QString& text, const QFont& font) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    if (line.isValid()) line.setNumColumns(int(text.size()));
    layout.endLayout();
    if (!line.isValid()) return {};

    ShapedLine shaped{{}, line.horizontalAdvance()};
    for (const QGlyphRun& run : line.glyphRuns()) {
        const QList<quint32> indexes = run.glyphIndexes();
        const QList<QPointF> origins = run.positions();
        for (qsizetype i = 0; i < indexes.size(); ++i)
            shaped.glyphs.push_back(
                {run.rawFont(), indexes[i], origins[i] - QPointF(0, line.ascent())});
    }
    std::ranges::stable_sort(shaped.glyphs, {}, [](const auto& glyph) { return glyph.origin.x(); });
    return shaped;
}

} // namespace

bool Glyph::shows(const QTransform& toDevice, const QRectF& view) const {
    const QRectF pixels = toDevice.mapRect(bounds);
    return pixels.intersects(view) && isWithinReach(pixels.topLeft()) &&
           isWithinReach(pixels.bottomRight());
}

/// The system's own fallback comes after these, since its first choice for an emoji has no
/// outlines.
Typesetter::Typesetter() : m_font(QStringList{"Inter", "DejaVu Sans", "Symbola"}) {
    m_font.setStyleHint(QFont::SansSerif);
    m_font.setWeight(QFont::Bold);
    m_font.setPixelSize(layoutPixelsPerEm);
    m_font.setHintingPreference(QFont::PreferNoHinting);
    m_face = QRawFont::fromFont(m_font);

    const QList<quint32> capital = m_face.glyphIndexesForString(QStringLiteral("H"));
    if (!capital.isEmpty()) m_capHeight = glyph(m_face, capital.front())->bounds.height();
    const QByteArray substitutions = m_face.fontTable("GSUB");
    QSet<double> widths;
    for (const quint32 digit : m_face.glyphIndexesForString(QStringLiteral("0123456789"))) {
        const quint32 figure = tabularFormOf(digit, substitutions);
        m_figures.insert(digit, figure);
        m_digits.push_back(glyph(m_face, figure));
        widths += m_face.advancesForGlyphIndexes({figure}).value(0).x();
    }
    if (widths.size() != 1) m_digits.clear();
}

/// A score or a clock is new text in every frame, and shaping is slow. So a line is shaped with
/// zeros for its digits, which then take their places.
const TextLine& Typesetter::line(std::string_view utf8) {
    utf8 = utf8.substr(0, maxLineBytes);
    std::string withZeros(utf8);
    std::string digits;
    for (char& letter : withZeros)
        if (letter >= '0' && letter <= '9') digits += std::exchange(letter, '0');
    const auto mayBeReordered = [](unsigned char byte) { return byte >= 0xCC; }; // past Latin
    if (digits.empty() || m_digits.empty() || std::ranges::any_of(utf8, mayBeReordered))
        return knownLine(utf8);

    m_numbered = knownLine(withZeros);
    std::size_t placed = 0;
    for (TextLine::Letter& letter : m_numbered.letters)
        if (letter.glyph == m_digits[0] && placed < digits.size())
            letter.glyph = m_digits[digits[placed++] - '0'];
    return placed == digits.size() ? m_numbered : knownLine(utf8);
}

const TextLine& Typesetter::knownLine(std::string_view utf8) {
    const QByteArray key = QByteArray::fromRawData(utf8.data(), qsizetype(utf8.size()));
    if (const auto known = m_lines.constFind(key); known != m_lines.cend()) return *known;
    if (m_lines.size() >= maxCachedLines) m_lines.clear();
    return *m_lines.insert(QByteArray(key.data(), key.size()), set(QString::fromUtf8(key)));
}

QTransform Typesetter::place(const TextLine& line, const Shape& shape,
                             const Placement& placement) const {
    const double em = std::max(0.0F, shape.size);
    const double share = shape.anchor == Shape::Anchor::Left    ? 0
                         : shape.anchor == Shape::Anchor::Right ? 1
                                                                : 0.5;
    const QPointF start(shape.box.x - line.width * em * share, shape.box.y + m_capHeight * em / 2);
    const QTransform t = QTransform(em, 0, 0, em, start.x(), start.y()) * placement.toDevice;
    const bool level = t.m12() == 0 && t.m21() == 0;
    return {t.m11(), t.m12(), t.m21(), t.m22(), t.dx(), level ? snapToPixel(t.dy()) : t.dy()};
}

TextLine Typesetter::set(const QString& text) {
    const ShapedLine shaped = shapeLine(text, m_font);
    TextLine line;
    double widening = 0;
    for (std::size_t i = 0; i < shaped.glyphs.size(); ++i) {
        auto [font, index, origin] = shaped.glyphs[i];
        const QPointF moved = origin + QPointF(widening, 0);
        if (m_figures.contains(index) && font.familyName() == m_face.familyName()) {
            index = m_figures.value(index);
            const bool isLast = i + 1 == shaped.glyphs.size();
            const double next = isLast ? shaped.width : shaped.glyphs[i + 1].origin.x();
            widening += font.advancesForGlyphIndexes({index}).front().x() - (next - origin.x());
        }
        if (const Glyph* outline = glyph(font, index); !outline->path.isEmpty())
            line.letters.push_back({outline, moved / layoutPixelsPerEm});
    }
    line.width = (shaped.width + widening) / layoutPixelsPerEm;
    return line;
}

const Glyph* Typesetter::glyph(const QRawFont& font, quint32 index) {
    const auto [entry, isNew] = m_glyphs.try_emplace({font.familyName(), index});
    Glyph& glyph = entry->second;
    if (isNew) {
        constexpr double toEms = 1.0 / layoutPixelsPerEm;
        glyph.path = QTransform::fromScale(toEms, toEms).map(font.pathForGlyph(index));
        glyph.path.setFillRule(Qt::WindingFill);
        glyph.bounds = glyph.path.controlPointRect();
    }
    return &glyph;
}

} // namespace palanca
