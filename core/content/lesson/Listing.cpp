#include "content/lesson/Listing.h"

#include "content/game/Passages.h"
#include "content/lesson/MarkdownLines.h"
#include "syntax/source/Sections.h"

#include <QRegularExpression>

namespace palanca {
namespace {

std::optional<QStringList> namesListedIn(const MarkdownLines::Line& line) {
    static const QRegularExpression link(R"(^\s*\[.*\]\(listing:([^)]*)\)\s*$)");
    const QRegularExpressionMatch match = link.match(line.text);
    if (line.isCode || !match.hasMatch()) return std::nullopt;
    return match.captured(1).remove(' ').split(',', Qt::SkipEmptyParts);
}

QString listingOf(const QStringList& names, const std::string& program) {
    QStringList lines;
    for (const Passage& passage : passagesOf(program))
        if (names.isEmpty() ? !passage.name.isEmpty() : names.contains(passage.name))
            lines << passage.lines;
    lines.removeIf(
        [](const QString& line) { return !sectionName(line.trimmed().toStdString()).empty(); });
    return "\n````cpp\n" + lines.join('\n').trimmed() + "\n````\n";
}

} // namespace

QString withListings(const QString& markdown, const std::string& program) {
    if (!markdown.contains("](listing:")) return markdown;
    QStringList lines;
    for (const MarkdownLines::Line& line : MarkdownLines(markdown).lines) {
        const std::optional<QStringList> names = namesListedIn(line);
        lines << (names ? listingOf(*names, program) : line.text);
    }
    return lines.join('\n');
}

QStringList unknownInListings(const QString& markdown, const std::string& program) {
    QStringList unknown;
    for (const MarkdownLines::Line& line : MarkdownLines(markdown).lines)
        unknown << namesListedIn(line).value_or(QStringList());
    for (const Passage& passage : passagesOf(program)) unknown.removeAll(passage.name);
    return unknown;
}

} // namespace palanca
