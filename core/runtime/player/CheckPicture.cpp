#include "runtime/player/CheckPicture.h"

#include "runtime/player/Letters.h"
#include "runtime/player/TextWidth.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace palanca {
namespace {

using SeenKind = Check::Shape::Kind;
static_assert(int(SeenKind::Text) == int(Shape::Kind::Text));
static_assert(int(SeenKind::Picture) == int(Shape::Kind::Picture));

constexpr int faintestVisibleAlpha = 16;
/// So that a frame of very many shapes costs no more than its length.
constexpr std::size_t mostShapesCompared = 256;
/// A drawing is often larger than its hit box, by this many pixels or by the box's own size.
constexpr float leastRoomAroundAPlace = 12;
constexpr float leastShareOfAPlace = 0.2F;

float areaOfBox(Box box) { return box.width * box.height; }

Box boxBetween(Vec low, Vec high) { return {low.x, low.y, high.x - low.x, high.y - low.y}; }

Box commonPart(Box a, Box b) {
    if (!a.overlaps(b)) return {};
    return boxBetween({max(a.x, b.x), max(a.y, b.y)},
                      {min(a.right(), b.right()), min(a.bottom(), b.bottom())});
}

Box boxAroundBoth(Box a, Box b) {
    return boxBetween({min(a.x, b.x), min(a.y, b.y)},
                      {max(a.right(), b.right()), max(a.bottom(), b.bottom())});
}

bool encloses(Box outer, Box inner) {
    constexpr float rounding = 0.01F;
    return outer.x <= inner.x + rounding && outer.right() >= inner.right() - rounding &&
           outer.y <= inner.y + rounding && outer.bottom() >= inner.bottom() - rounding;
}

Box ownBoxOf(const Shape& shape, const DrawList& list) {
    const Box box{shape.box.x, shape.box.y, shape.box.width, shape.box.height};
    if (shape.kind == Shape::Kind::Line || shape.kind == Shape::Kind::Ring)
        return box.grown(shape.size / 2);
    if (shape.kind != Shape::Kind::Text) return box;
    const float width = shape.size * widthInEms(list.textOf(shape));
    return {box.x - width * float(shape.anchor) / 2, box.y - shape.size / 2, width, shape.size};
}

Box screenBoxOf(const Shape& shape, const DrawList& list) {
    const Box box = ownBoxOf(shape, list);
    const Transform& to = list.transforms[shape.transform];
    const auto corner = [&to](float x, float y) {
        return Box{to.m11 * x + to.m21 * y + to.dx, to.m12 * x + to.m22 * y + to.dy};
    };
    if (to.m11 == 1 && to.m22 == 1 && to.m12 == 0 && to.m21 == 0) return box.moved({to.dx, to.dy});
    return boxAroundBoth(boxAroundBoth(corner(box.x, box.y), corner(box.right(), box.bottom())),
                         boxAroundBoth(corner(box.right(), box.y), corner(box.x, box.bottom())));
}

/// `end` is one of the two colors of its fill.
Check::Shape::Color seenColorOf(const Shape& shape, Rgba end, const DrawList& list) {
    if (shape.kind != Shape::Kind::Bitmap) return {end.red, end.green, end.blue, end.alpha};
    const std::span<const Rgba> pixels = list.pixelsOf(shape);
    const auto ink = std::ranges::find_if(pixels, &Rgba::alpha);
    const Rgba first = ink == pixels.end() ? Rgba{.alpha = 0} : *ink;
    return {first.red, first.green, first.blue, first.alpha * end.alpha / 255};
}

/// A script may keep a shape, so each text is kept for as long as the process lasts.
const char* lastingTextOf(const Shape& shape, const DrawList& list) {
    if (shape.kind != Shape::Kind::Text && shape.kind != Shape::Kind::Picture) return "";
    static std::set<std::string> texts;
    return texts.emplace(list.textOf(shape)).first->c_str();
}

bool hasOneColor(const Shape& shape) {
    return shape.kind < Shape::Kind::Bitmap && shape.fill.from == shape.fill.to;
}

/// It hides all that lies within its box.
bool isSolid(const Shape& shape, const DrawList& list) {
    const Transform& to = list.transforms[shape.transform];
    return shape.kind == Shape::Kind::Rectangle && shape.size == 0 &&
           shape.fill.from.alpha == 255 && shape.fill.to.alpha == 255 && to.m12 == 0 && to.m21 == 0;
}

/// A stroke with no thickness, or corners in one line, can have a large box all the same.
bool isFlat(const Shape& shape, const DrawList& list) {
    using enum Shape::Kind;
    if (shape.kind == Outline || shape.kind == Ring || shape.kind == Line) return shape.size == 0;
    if (shape.kind != Polygon) return false;
    const std::span<const Point> corners = list.pointsOf(shape);
    double twiceTheArea = 0;
    Point last = corners.back();
    for (const Point corner : corners) {
        twiceTheArea += double(last.x) * corner.y - double(corner.x) * last.y;
        last = corner;
    }
    return std::abs(twiceTheArea) < 1;
}

bool hasNumber(std::string_view text, int number) {
    const std::string wanted = std::to_string(number);
    const auto isDigitAt = [text](std::size_t at) {
        return at < text.size() && text[at] >= '0' && text[at] <= '9';
    };
    const auto isPointAt = [&](std::size_t at) {
        return isDigitAt(at - 1) && isDigitAt(at + 1) && (text[at] == '.' || text[at] == ',');
    };
    for (std::size_t at = text.find(wanted); at != text.npos; at = text.find(wanted, at + 1)) {
        std::size_t start = at;
        while (start > 0 && text[start - 1] == '0') start--; // as in a score of 0050
        const std::size_t end = at + wanted.size();
        const bool isNegative = start > 0 && text[start - 1] == '-' && !isDigitAt(start - 2);
        if (!isNegative && !isDigitAt(start - 1) && !isPointAt(start - 1) && !isDigitAt(end) &&
            !isPointAt(end))
            return true;
    }
    return false;
}

} // namespace

CheckPicture::CheckPicture(const DrawList& list) : m_screen{0, 0, list.screen.x, list.screen.y} {
    m_shapes.reserve(list.shapes.size());
    for (const Shape& shape : list.shapes)
        m_shapes.push_back({.kind = SeenKind(shape.kind),
                            .box = screenBoxOf(shape, list),
                            .color = seenColorOf(shape, shape.fill.from, list),
                            .endColor = seenColorOf(shape, shape.fill.to, list),
                            .text = lastingTextOf(shape, list),
                            .size = shape.kind == Shape::Kind::Bitmap ? 0 : shape.size,
                            .line = shape.line});
    findWhatIsUncovered(list);
    for (std::size_t i = 0; i < m_shapes.size(); i++)
        if (m_shapes[i].visible && &m_shapes[i] != m_background && blendsIn(i, list))
            m_shapes[i].visible = false;
}

void CheckPicture::findWhatIsUncovered(const DrawList& list) {
    std::vector<Box> solids; // in front of the shape in hand
    for (std::size_t i = m_shapes.size(); i-- > 0 && !m_background;) {
        Check::Shape& shape = m_shapes[i];
        const Box part = commonPart(shape.box, m_screen);
        shape.visible = areaOfBox(part) > 0 && !isFlat(list.shapes[i], list) &&
                        max(shape.color.alpha, shape.endColor.alpha) >= faintestVisibleAlpha &&
                        std::ranges::none_of(solids, [&](Box one) { return encloses(one, part); });
        if (!shape.visible || !isSolid(list.shapes[i], list)) continue;
        if (encloses(part, m_screen)) m_background = &shape;
        if (solids.size() < mostShapesCompared) solids.push_back(part);
    }
}

/// Whether it has the color of the plain box, or the black screen, that is all there is behind it.
bool CheckPicture::blendsIn(std::size_t index, const DrawList& list) const {
    if (!hasOneColor(list.shapes[index])) return false;
    const Check::Shape& shape = m_shapes[index];
    const Box part = commonPart(shape.box, m_screen);
    const auto looksLike = [&shape](Check::Shape::Color color) {
        color.alpha = shape.color.alpha;
        return color == shape.color;
    };
    for (std::size_t i = index; i-- > 0;) {
        if (index - i > mostShapesCompared) return false;
        if (m_shapes[i].visible && m_shapes[i].box.overlaps(part))
            return isSolid(list.shapes[i], list) && hasOneColor(list.shapes[i]) &&
                   encloses(m_shapes[i].box, part) && looksLike(m_shapes[i].color);
    }
    return looksLike({});
}

Check::Shapes CheckPicture::visibleWhere(const auto& wanted) {
    std::vector<Check::Shape>& found = m_answers.emplace_back();
    for (const Check::Shape& shape : m_shapes)
        if (shape.visible && &shape != m_background && wanted(shape)) found.push_back(shape);
    return {found.data(), int(found.size())};
}

Check::Shapes CheckPicture::ofKind(Check::Shape::Kind kind) {
    return visibleWhere([kind](const Check::Shape& shape) { return shape.kind == kind; });
}

Check::Shapes CheckPicture::at(Box place) {
    const Box room = place.grown(max(leastRoomAroundAPlace, min(place.width, place.height)));
    return visibleWhere([&](const Check::Shape& shape) {
        return shape.box.overlaps(place) && encloses(room, shape.box);
    });
}

Check::Shape::Color CheckPicture::background() const {
    return m_background ? m_background->color : Check::Shape::Color{};
}

bool CheckPicture::fills(Box place) {
    const Check::Shapes parts = at(place);
    if (parts.empty()) return false;
    Box whole = parts[0].box;
    for (const Check::Shape& part : parts) whole = boxAroundBoth(whole, part.box);
    place = commonPart(place, m_screen);
    return areaOfBox(commonPart(whole, place)) >= leastShareOfAPlace * areaOfBox(place);
}

bool CheckPicture::anyText(const auto& holds) const {
    return std::ranges::any_of(m_shapes, [&](const Check::Shape& shape) {
        return shape.visible && shape.kind == SeenKind::Text && holds(shape.text);
    });
}

bool CheckPicture::shows(std::string_view words) const {
    return anyText([wanted = plainly(words)](const char* text) {
        return plainly(text).find(wanted) != std::string::npos;
    });
}

bool CheckPicture::showsNumber(int number) const {
    return anyText([number](const char* text) { return hasNumber(text, number); });
}

} // namespace palanca
