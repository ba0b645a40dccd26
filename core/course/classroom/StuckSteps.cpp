#include "course/classroom/StuckSteps.h"

#include <QRegularExpression>

namespace palanca {

std::vector<StuckStep> StuckStep::allIn(const GradeBook& book, Language language) {
    std::vector<StuckStep> all;
    for (std::size_t game = 0; game < book.judges.size(); game++)
        for (std::size_t index = 0; index < book.judges[game].count(); index++)
            std::ranges::move(allAt(book, game, index, language), std::back_inserter(all));
    std::ranges::stable_sort(all, std::greater(),
                             [](const StuckStep& stuck) { return stuck.learners.size(); });
    return all;
}

std::vector<StuckStep> StuckStep::allAt(const GradeBook& book, std::size_t game, std::size_t index,
                                        Language language) {
    std::map<std::size_t, std::vector<const Grade*>> byStep;
    int triers = 0;
    for (const Grade& grade : book.rows) {
        const ExerciseMark& mark = grade.marks[game][index];
        if (!mark.wasTried || mark.steps.empty()) continue;
        triers++;
        if (const auto first = std::find(mark.steps.begin(), mark.steps.end(), false);
            first != mark.steps.end())
            byStep[std::size_t(first - mark.steps.begin())].push_back(&grade);
    }

    const Judge& judge = book.judges[game];
    const Exercise& text = judge.exercise(index, language);
    std::vector<StuckStep> all;
    for (const auto& [place, grades] : byStep) {
        StuckStep stuck{judge.game().id, text.id, int(place) + 1,
                        titleOf(judge, text, place, language)};
        stuck.tried = triers;
        QStringList failures;
        for (const Grade* grade : grades) {
            stuck.learners << grade->name();
            failures << grade->marks[game][index].message;
        }
        stuck.findCommonest(failures);
        all.push_back(stuck);
    }
    return all;
}

QString StuckStep::titleOf(const Judge& judge, const Exercise& exercise, std::size_t step,
                           Language language) {
    QString whole = judge.game().title.in(language) + ": " + plainTitle(exercise);
    if (exercise.steps.size() == 1) return whole;
    return tr("%1, step %2: %3")
        .arg(whole, QString::number(step + 1), QString(exercise.steps[step].title).remove('`'));
}

QStringList StuckStep::details() const {
    return {tr("Stuck here, %1 of the %2 who tried: %3.")
                .arg(QString::number(learners.size()), QString::number(tried), learners.join(", ")),
            tr("The commonest failure, %1 of %2: %3")
                .arg(QString::number(failedSo), QString::number(learners.size()), failure)};
}

/// Two failures that differ only in their numbers are one.
void StuckStep::findCommonest(const QStringList& failures) {
    static const QRegularExpression number(R"([-−]?\d+([.,]\d+)*)");
    std::map<QString, int> counts;
    for (const QString& one : failures) {
        const int count = ++counts[QString(one).remove(number)];
        if (count <= failedSo) continue;
        failedSo = count;
        failure = one;
    }
}

} // namespace palanca
