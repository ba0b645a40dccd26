#include "content/lesson/PageQuestion.h"

#include "content/lesson/MarkdownLines.h"

#include <QRegularExpression>

namespace palanca {

Result<std::optional<PageQuestion>> PageQuestion::in(const QString& markdown) {
    static const QRegularExpression link(
        R"(^\s*(?:[-*+]\s+)?\[(.*)\]\((predict|value|count|picture|answer):([^)]*)\)\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    PageQuestion question;
    QString* part = &question.page;
    for (const auto& [line, isCode] : MarkdownLines(markdown).lines) {
        const QRegularExpressionMatch match = link.match(isCode ? QString() : line);
        const QString scheme = match.captured(2).toLower();
        if (!match.hasMatch()) {
            *part += line + '\n';
        } else if (scheme == "answer") {
            part = &question.afterwards;
        } else {
            if (const Failure failure = question.read(scheme, match.captured(3))) return *failure;
            question.text = match.captured(1).trimmed();
        }
    }
    if (!question.id.isEmpty()) return std::optional(question);
    if (part == &question.page) return std::optional<PageQuestion>();
    return Error{tr("An “answer:” link needs a question on the same page.")};
}

Failure PageQuestion::read(const QString& scheme, const QString& rest) {
    static const QRegularExpression fitId(R"(^[A-Za-z0-9][\w-]*$)");
    if (!id.isEmpty()) return Error{tr("A page can have only one question.")};
    id = rest.trimmed();
    if (scheme != "predict") {
        const Result<Question> asked = Question::parse(scheme, rest);
        if (!asked) return asked.error();
        aboutCode = *asked;
        id = asked->id;
    }
    if (id.contains(fitId)) return std::nullopt;
    return Error{
        tr("A question on a page needs an id, as in predict:moon or value:game.x?id=moon")};
}

} // namespace palanca
