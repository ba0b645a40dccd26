#include "course/exercise/SameLine.h"

#include "compile/editor/Lines.h"

#include <QByteArray>

#include <algorithm>

namespace palanca {

int sameLineIn(std::string_view other, std::string_view source, int line) {
    const std::vector<std::string_view> lines = splitLines(source);
    if (line < 1 || std::size_t(line) > lines.size()) return 0;
    const auto words = [](std::string_view text) {
        return QByteArray(text.data(), qsizetype(text.size())).simplified();
    };
    const QByteArray wanted = words(lines[line - 1]);
    auto left = std::ranges::count(lines.begin(), lines.begin() + line, wanted, words);
    int number = 0;
    for (const std::string_view candidate : splitLines(other)) {
        number++;
        if (words(candidate) == wanted && --left == 0) return number;
    }
    return 0;
}

} // namespace palanca
