#include "content/lesson/Markdown.h"
#include "course/marking/MarkedWork.h"

#include <QLocale>

#include <cmath>

namespace palanca {
namespace {

QString sumOfRubric(const std::vector<MarkedWork::Item>& rubric) {
    int earned = 0;
    int most = 0;
    for (const MarkedWork::Item& item : rubric) {
        earned += item.earned.value_or(0);
        most += item.most;
    }
    return QString("%1 / %2").arg(earned).arg(most);
}

} // namespace

QString MarkedWork::markdown(Language language) const {
    QStringList paragraphs;
    if (!trouble.isEmpty()) paragraphs << asMarkdownText(trouble);
    int passed = 0;
    int checked = 0;
    double points = 0;
    for (const Game& game : games) {
        for (const Item& item : game.exercises) {
            checked += item.isByHand ? 0 : 1;
            passed += !item.isByHand && item.earned == item.most ? 1 : 0;
            points += item.isByHand ? 0 : double(item.earned.value_or(0)) / item.most;
        }
    }
    if (checked > 0)
        paragraphs << "**" + tr("Exercises passed: %1 of %2").arg(passed).arg(checked) + "**";
    if (points > passed)
        paragraphs << tr("Points: %1 of %2, counting the steps that you passed.")
                          .arg(QLocale().toString(std::round(100 * points) / 100),
                               QString::number(checked));
    for (std::size_t i = 0; i < games.size(); i++) paragraphs << paragraphsFor(i, language);
    return paragraphs.isEmpty() ? tr("Nothing has been marked.") : paragraphs.join("\n\n");
}

QStringList MarkedWork::paragraphsFor(std::size_t index, Language language) const {
    const Game& game = games[index];
    QStringList paragraphs{"## " + asMarkdownText(game.title.in(language))};
    for (const QString& line : game.remark.split('\n', Qt::SkipEmptyParts))
        paragraphs << asMarkdownText(line);
    for (const Item& item : game.exercises) paragraphs << lineFor(item, language);
    if (!game.rubric.empty()) paragraphs << "### " + tr("Rubric: %1").arg(sumOfRubric(game.rubric));
    for (const Item& item : game.rubric) paragraphs << lineFor(item, language);
    if (!game.comments.empty()) paragraphs << "### " + tr("Comments");
    for (const LineComment& comment : game.comments) {
        const QString place =
            comment.line > 0
                ? QString("[%1](comment:%2/%3)")
                      .arg(tr("Line %1").arg(comment.line), QString::number(index),
                           QString::number(comment.line))
                : tr("On a line that you have changed, “%1”").arg(asMarkdownText(comment.code));
        paragraphs << place + ": " + asMarkdownText(comment.text);
    }
    return paragraphs;
}

QString MarkedWork::lineFor(const Item& item, Language language) {
    const QString title = asMarkdownText(item.title.in(language));
    const QString why = item.why.isEmpty() ? QString() : ' ' + asMarkdownText(item.why);
    if (item.isByHand)
        return title + ": **" +
               (item.earned ? QString("%1 / %2").arg(*item.earned).arg(item.most)
                            : tr("not marked")) +
               "**";
    if (!item.earned) return "? " + title + ": **" + tr("not checked") + "**." + why;
    if (*item.earned == item.most) return "✓ " + title;
    const QString outcome =
        *item.earned > 0 ? tr("%1 of %2 steps").arg(*item.earned).arg(item.most) : tr("not passed");
    return (*item.earned > 0 ? "◐ " : "✗ ") + title + ": **" + outcome + "**." + why;
}

} // namespace palanca
