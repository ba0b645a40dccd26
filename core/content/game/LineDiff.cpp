#include "content/game/LineDiff.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace palanca {
namespace {

using DiffSide = std::span<const std::string_view>;
constexpr std::size_t largestDiffTable = 16'000'000;

std::vector<std::string_view> splitForDiff(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

/// The way through both, by the longest common subsequence. Past the table's limit, all of one is
/// removed and all of the other added, which is still true.
std::vector<DiffLine::Kind> alignLines(DiffSide before, DiffSide after) {
    const std::size_t width = after.size() + 1;
    const bool fits = (before.size() + 1) * width <= largestDiffTable;
    std::vector<std::uint16_t> table(fits ? (before.size() + 1) * width : 0);
    const auto common = [&](std::size_t i, std::size_t j) -> int {
        return fits ? table[i * width + j] : 0;
    };
    for (std::size_t i = before.size(); fits && i-- > 0;)
        for (std::size_t j = after.size(); j-- > 0;)
            table[i * width + j] =
                std::uint16_t(before[i] == after[j] ? common(i + 1, j + 1) + 1
                                                    : std::max(common(i + 1, j), common(i, j + 1)));
    std::vector<DiffLine::Kind> way;
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        DiffLine::Kind kind = DiffLine::Kind::Added;
        if (i < before.size() && (j == after.size() || common(i + 1, j) >= common(i, j + 1)))
            kind = DiffLine::Kind::Removed;
        if (i < before.size() && j < after.size() && before[i] == after[j])
            kind = DiffLine::Kind::Same;
        i += kind == DiffLine::Kind::Added ? 0 : 1;
        j += kind == DiffLine::Kind::Removed ? 0 : 1;
        way.push_back(kind);
    }
    return way;
}

} // namespace

std::vector<DiffLine> diffLines(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old = splitForDiff(before);
    const std::vector<std::string_view> fresh = splitForDiff(after);
    const auto head = std::ranges::mismatch(old, fresh).in1 - old.begin();
    const auto tail =
        std::mismatch(old.rbegin(), old.rend() - head, fresh.rbegin(), fresh.rend() - head).first -
        old.rbegin();

    std::vector<DiffLine::Kind> way = alignLines({old.begin() + head, old.end() - tail},
                                                 {fresh.begin() + head, fresh.end() - tail});
    way.insert(way.begin(), head, DiffLine::Kind::Same);
    way.insert(way.end(), tail, DiffLine::Kind::Same);

    std::vector<DiffLine> lines;
    int inOld = 0;
    int inFresh = 0;
    for (const DiffLine::Kind kind : way) {
        if (kind != DiffLine::Kind::Added) inOld++;
        if (kind != DiffLine::Kind::Removed) inFresh++;
        const bool removed = kind == DiffLine::Kind::Removed;
        lines.push_back({kind, std::string(removed ? old[inOld - 1] : fresh[inFresh - 1]),
                         removed ? inOld : inFresh});
    }
    return lines;
}

} // namespace palanca
