#include "content/lesson/CodePlace.h"

#include <QRegularExpression>

namespace palanca {
namespace {

/// It goes by indentation, so that it also works on code that is half written.
CodeSection definitionIn(CodeSection section, const QString& name, const QString& source) {
    const QString word = QRegularExpression::escape(name);
    const QRegularExpression opening(
        QString(R"(^(?:(?:struct|class) %1\b|\w[^(=;]*\b%1\())").arg(word));
    const QStringList lines = source.split('\n');
    for (int first = section.firstLine; first <= section.lastLine; first++) {
        const QString line = lines.value(first - 1);
        if (!line.contains(opening)) continue;
        int last = first;
        if (line.count('{') > line.count('}') || line.count('(') > line.count(')'))
            while (last < section.lastLine && !lines.value(last - 1).startsWith('}')) last++;
        return {section.name, first, last};
    }
    return section;
}

} // namespace

/// A comment of exactly those words counts too, unless a line of code has them all.
int lineWithMostOf(const QStringList& words, const QString& source) {
    static const QRegularExpression betweenWords(R"(\W+)");
    int best = 0;
    qsizetype most = 0;
    int number = 0;
    int comment = 0;
    for (const QString& line : source.split('\n')) {
        number++;
        if (std::ranges::none_of(words, [&](const QString& word) { return line.contains(word); }))
            continue;
        if (comment == 0 && line.simplified() == "// " + words.join(' ')) comment = number;
        const QStringList has = line.section("//", 0, 0).split(betweenWords, Qt::SkipEmptyParts);
        const qsizetype count =
            std::ranges::count_if(words, [&](const QString& word) { return has.contains(word); });
        if (count <= most) continue;
        most = count;
        best = number;
    }
    return comment > 0 && most < words.size() ? comment : best;
}

CodeSection findCodePlace(const SourceDocument& document, const QString& place) {
    if (place.startsWith("lines:"))
        return {
            {}, place.section(':', 1).section('-', 0, 0).toInt(), place.section('-', 1).toInt()};
    if (place.startsWith("line:")) {
        CodeSection one;
        one.firstLine = one.lastLine = lineWithMostOf(place.section(':', 1).split(','),
                                                      QString::fromStdString(document.text()));
        return one;
    }
    const std::vector<CodeSection>& sections = document.sections();
    const auto section =
        std::ranges::find(sections, place.section('/', 0, 0).toStdString(), &CodeSection::name);
    if (section == sections.end()) return {};
    if (!place.contains('/')) return *section;
    return definitionIn(*section, place.section('/', 1), QString::fromStdString(document.text()));
}

} // namespace palanca
