// The canvas's text.

#include "palanca/numbers.h"
#include "runtime/player/GameCall.h"
#include "runtime/player/Heap.h"
#include "runtime/player/Shapes.h"
#include "runtime/player/TextWidth.h"

using palanca::Shape;

namespace {

constexpr float lineSpacing = 1.25F;
constexpr float widthSlack = 1.0001F; // so that a text fits in the width that it measures

std::vector<std::string_view> linesWithin(const std::string& words, float size, float width) {
    return palanca::linesOf(words, size > 0 ? width / size * widthSlack : 0);
}

float stepsBetween(const std::vector<std::string_view>& lines, float size) {
    return float(lines.size() - 1) * size * lineSpacing;
}

void writeLines(Canvas::State& state, const std::vector<std::string_view>& lines, Vec at,
                float size, Color color, Align align, int line) {
    for (const std::string_view words : lines) {
        Shape* shape = palanca::addShape(state, Shape::Kind::Text, {at.x, at.y}, size, color, line);
        if (!shape) return;
        shape->anchor = Shape::Anchor(align);
        palanca::attachText(state.list, *shape, words);
        palanca::countPaint(state, *shape);
        at.y += size * lineSpacing;
    }
}

} // namespace

void Canvas::text(const Text& text, Vec at, float size, Color color, Align align, int line) {
    const palanca::UsingHeap own(nullptr);
    const std::string words = palanca::spell(text, m_state.view.language);
    writeLines(m_state, linesWithin(words, size, 0), at, size, color, align, line);
}

void Canvas::paragraph(const Text& text, Box box, float size, Color color, Align align, int line) {
    const palanca::UsingHeap own(nullptr);
    const std::string words = palanca::spell(text, m_state.view.language);
    const std::vector<std::string_view> lines = linesWithin(words, size, box.width);
    const Vec at{mix(box.left(), box.right(), float(align) / float(Align::Right)),
                 box.center().y - stepsBetween(lines, size) / 2};
    writeLines(m_state, lines, at, size, color, align, line);
}

Vec Canvas::measure(const Text& text, float size, float width) const {
    const palanca::UsingHeap own(nullptr);
    const std::string words = palanca::spell(text, m_state.view.language);
    const std::vector<std::string_view> lines = linesWithin(words, size, width);
    float widest = 0;
    for (const std::string_view each : lines) widest = max(widest, palanca::widthInEms(each));
    return {widest * size, size + stepsBetween(lines, size)};
}
