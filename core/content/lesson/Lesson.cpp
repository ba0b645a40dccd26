#include "content/lesson/Lesson.h"

#include "content/lesson/MarkdownLines.h"
#include "content/lesson/Question.h"

#include <QRegularExpression>

namespace palanca {
namespace {

std::vector<Lesson::Slider> parseSliders(const QString& markdown) {
    static const QRegularExpression item(R"(^\s*[-*+]\s+\[`?([^\]`]+)`?\]\(slider:(\w*)\)(.*)$)");
    std::vector<Lesson::Slider> sliders;
    QString group;
    for (const QString& line : markdown.split('\n')) {
        if (const auto match = item.match(line); match.hasMatch())
            sliders.push_back({match.captured(1), group, match.captured(3).trimmed(),
                               match.captured(2) == "top"});
        else if (line.startsWith("### "))
            group = line.mid(4).trimmed();
        else if (line.startsWith(' ') && !sliders.empty())
            sliders.back().help = (sliders.back().help + line).simplified();
    }
    return sliders;
}

} // namespace

Lesson Lesson::parse(const QString& markdown) {
    static const QRegularExpression heading(
        R"(^ {0,3}##?[ \t\x{A0}]+(?:\[(.*)\]\((\w+):([^)]*)\)|(.*?))(?: +#+)?\s*$)");
    Lesson lesson;
    QString sliders;
    QString* body = nullptr;
    for (const auto& [line, isCode] : MarkdownLines(markdown).lines) {
        const QRegularExpressionMatch match =
            isCode ? QRegularExpressionMatch() : heading.match(line);
        if (match.captured(2) == "sliders") {
            body = &sliders;
        } else if (match.hasMatch()) {
            const QString section = match.captured(2) == "code" ? match.captured(3) : QString();
            const QString title = QString(match.captured(1) + match.captured(4)).remove('`');
            const QString place = match.captured(2) == "line" ? "line:" + match.captured(3) : "";
            body = &lesson.pages.emplace_back(Page{title, section, {}, place}).markdown;
        } else if (body || !line.trimmed().isEmpty()) {
            if (!body) body = &lesson.pages.emplace_back().markdown;
            *body += line + '\n';
        }
    }
    lesson.sliders = parseSliders(sliders);
    return lesson;
}

QStringList Lesson::linkKinds() {
    return QStringList{"code", "try",        "slider",  "sliders", "recipe", "line",
                       "page", "experiment", "listing", "predict", "answer"} +
           Question::schemes();
}

int Lesson::pageOf(const QString& section) const {
    const auto page = std::ranges::find(pages, section, &Page::section);
    return page == pages.end() || section.isEmpty() ? -1 : int(page - pages.begin());
}

} // namespace palanca
