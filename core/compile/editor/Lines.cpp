#include "compile/editor/Lines.h"

#include <algorithm>

namespace palanca {
namespace {

using LineViews = std::vector<std::string_view>;

/// How many lines two texts share at each end.
struct SharedEnds {
    int head;
    int tail;
};

SharedEnds sharedEnds(const LineViews& one, const LineViews& other) {
    const auto head = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto tail =
        std::mismatch(one.rbegin(), one.rend() - head, other.rbegin(), other.rend() - head).first -
        one.rbegin();
    return {int(head), int(tail)};
}

std::string joinLines(const auto& lines) {
    std::string text;
    for (const auto& line : lines) text.append(line).push_back('\n');
    text.pop_back();
    return text;
}

} // namespace

std::vector<std::string_view> splitLines(std::string_view text) {
    LineViews lines;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    lines.push_back(text);
    return lines;
}

int lineAtOffset(std::string_view text, std::size_t offset) {
    return int(std::ranges::count(text.substr(0, offset), '\n')) + 1;
}

int lineAfterEdits(std::string_view before, std::string_view after, int line) {
    const LineViews old = splitLines(before);
    const LineViews now = splitLines(after);
    const int oldCount = int(old.size());
    const int count = int(now.size());
    line = std::min(line, oldCount);
    const auto [head, tail] = sharedEnds(old, now);
    if (line <= head) return line;
    if (line > oldCount - tail) return line + count - oldCount;

    int twin = 0;
    for (int other = head + 1; other <= count - tail; other++)
        if (now[std::size_t(other - 1)] == old[std::size_t(line - 1)] &&
            (twin == 0 || std::abs(other - line) < std::abs(twin - line)))
            twin = other;
    return twin != 0 ? twin : std::clamp(line, 1, std::max(1, count - tail));
}

std::string withEditedLines(std::string_view stored, std::string_view shown,
                            std::string_view edited, std::string_view translated) {
    const LineViews kept = splitLines(stored);
    const auto [head, tail] = sharedEnds(splitLines(shown), splitLines(edited));
    LineViews lines = splitLines(translated);
    std::copy_n(kept.begin(), head, lines.begin());
    std::copy_n(kept.rbegin(), tail, lines.rbegin());
    return joinLines(lines);
}

std::string withCommentsToggled(std::string_view source, int firstLine, int lastLine) {
    const LineViews views = splitLines(source);
    std::vector<std::string> lines(views.begin(), views.end());
    const auto indentOf = [](const std::string* line) { return line->find_first_not_of(" \t"); };
    std::vector<std::string*> chosen;
    for (int line = firstLine; line <= std::min(lastLine, int(lines.size())); line++)
        if (std::string* text = &lines[std::size_t(line - 1)]; indentOf(text) != std::string::npos)
            chosen.push_back(text);
    if (chosen.empty()) return std::string(source);

    const bool areComments = std::ranges::all_of(chosen, [&](const std::string* line) {
        return line->compare(indentOf(line), 2, "//") == 0;
    });
    const std::size_t margin = indentOf(std::ranges::min(chosen, {}, indentOf));
    for (std::string* line : chosen) {
        if (areComments)
            line->erase(indentOf(line), line->compare(indentOf(line), 3, "// ") == 0 ? 3 : 2);
        else
            line->insert(margin, "// ");
    }
    return joinLines(lines);
}

} // namespace palanca
