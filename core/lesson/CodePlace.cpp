#include "lesson/CodePlace.h"

#include <QRegularExpression>

namespace palanca {
namespace {

int lineWithMostOf(const QStringList& words, const QString& source) {
    static const QRegularExpression betweenWords(R"(\W+)");
    int best = 0;
    qsizetype most = 0;
    int number = 0;
    for (const QString& line : source.split('\n')) {
        number++;
        const QStringList has = line.section("//", 0, 0).split(betweenWords, Qt::SkipEmptyParts);
        const qsizetype count =
            std::ranges::count_if(words, [&](const QString& word) { return has.contains(word); });
        if (count <= most) continue;
        most = count;
        best = number;
    }
    return best;
}

} // namespace

CodeSection findCodePlace(const SourceDocument& document, const QString& place) {
    if (place.startsWith("line:")) {
        CodeSection one;
        one.firstLine = one.lastLine = lineWithMostOf(place.section(':', 1).split(','),
                                                      QString::fromStdString(document.text()));
        return one;
    }
    const std::vector<CodeSection>& sections = document.sections();
    const auto section = std::ranges::find(sections, place.toStdString(), &CodeSection::name);
    return section == sections.end() ? CodeSection() : *section;
}

} // namespace palanca
