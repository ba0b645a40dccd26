#include "course/exercise/AddedLines.h"

#include "compile/editor/Lines.h"

#include <QHash>

namespace palanca {

Problems onAddedLines(Problems notes, std::string_view source, std::string_view original) {
    const auto words = [](std::string_view line) {
        return QByteArray(line.data(), qsizetype(line.size())).simplified();
    };
    const std::vector<std::string_view> lines = splitLines(source);
    QHash<QByteArray, int> surplus; // a line can be added that the original has elsewhere
    for (const std::string_view line : lines) surplus[words(line)]++;
    for (const std::string_view line : splitLines(original)) surplus[words(line)]--;
    std::erase_if(notes, [&](const Problem& note) {
        return note.severity != Problem::Severity::Warning ||
               std::size_t(note.line) > lines.size() || surplus[words(lines[note.line - 1])] <= 0;
    });
    return notes;
}

} // namespace palanca
