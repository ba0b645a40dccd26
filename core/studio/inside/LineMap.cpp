#include "studio/inside/LineMap.h"

#include "compile/editor/Lines.h"

#include <algorithm>

namespace palanca {

LineMap::LineMap(std::string_view built, std::string_view edited) {
    const std::vector<std::string_view> before = splitLines(built);
    const std::vector<std::string_view> after = splitLines(edited);
    m_edited.resize(before.size());
    m_built.resize(after.size());
    const auto pairIfSame = [&](std::size_t old, std::size_t now) {
        if (before[old] != after[now]) return false;
        m_edited[old] = int(now) + 1;
        m_built[now] = int(old) + 1;
        return true;
    };
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t head = 0;
    while (head < shorter && pairIfSame(head, head)) head++;
    std::size_t tail = 1;
    while (head + tail <= shorter && pairIfSame(before.size() - tail, after.size() - tail)) tail++;
    if (before.size() != after.size()) return;
    for (std::size_t line = head; line < shorter; line++) pairIfSame(line, line);
}

int LineMap::lookUp(const std::vector<int>& lines, int line) {
    return line >= 1 && line <= std::ssize(lines) ? lines[std::size_t(line - 1)] : 0;
}

} // namespace palanca
