#include "course/exercise/ExerciseSheet.h"

#include "compile/mistakes/NoteText.h"
#include "content/lesson/Markdown.h"

#include <QRegularExpression>

namespace palanca {
namespace {

QString sheetHeading(int level, const QString& text) { return QString(level, '#') + ' ' + text; }

QString sheetLink(const QString& text, const QString& target) {
    return '[' + asMarkdownText(text) + "](" + target + ')';
}

QString sheetNote(const QString& note) {
    QStringList parts;
    for (const NotePiece& piece : piecesOfNote(note)) {
        if (piece.isCode) {
            parts << "`` " + piece.text + " ``";
            continue;
        }
        const QString words = asMarkdownText(piece.text); // which drops the spaces at its ends
        parts << (piece.text.startsWith(' ') ? " " : "") + words +
                     (piece.text.endsWith(' ') ? " " : "");
    }
    return parts.join("");
}

/// A link whose text names a function, as [`draw`](code:scenery) does, leads to that function.
QString withNamedPlaces(QString markdown) {
    static const QRegularExpression link(R"((\[[^\]`]*`(\w+)`[^\]]*\]\(code:[\w-]+)\))");
    return markdown.replace(link, R"(\1/\2))");
}

/// Beside a pass, the solution's button would offer to undo or to replace the learner's values.
QString withoutTryButtons(QString markdown) {
    static const QRegularExpression button(R"(^\[[^\n]*\]\(try:[^)]*\) *$)",
                                           QRegularExpression::MultilineOption);
    return markdown.remove(button);
}

QStringList placesIn(const QString& markdown) {
    static const QRegularExpression link(R"(\]\((?:code:([^)]*)|(line:[^)]*))\))");
    QStringList places;
    for (const QRegularExpressionMatch& found : link.globalMatch(withNamedPlaces(markdown)))
        places << found.captured(1) + found.captured(2);
    return places;
}

} // namespace

const Finding* Attempt::firstFailure() const {
    if (!verdict) return nullptr;
    for (const std::vector<Finding>& step : verdict->steps)
        for (const Finding& finding : step)
            if (!finding.met) return &finding;
    return nullptr;
}

const Finding* Attempt::buildFailure() const {
    const Finding* failure = firstFailure();
    return failure && std::holds_alternative<Problem>(failure->evidence) ? failure : nullptr;
}

const Verdict* ExerciseSheet::verdict() const {
    return attempt && attempt->verdict && !buildFailure() ? &*attempt->verdict : nullptr;
}

bool ExerciseSheet::stepPassed(std::size_t step) const {
    return verdict() ? verdict()->stepPassed(step) : record.stepPassed(step);
}

std::size_t ExerciseSheet::presentStep() const {
    std::size_t step = 0;
    while (step < exercise.steps.size() && stepPassed(step)) step++;
    return step;
}

QString ExerciseSheet::section() const {
    const QString start = placesIn(exercise.goal).value(0);
    if (presentStep() >= exercise.steps.size()) return start;
    const QStringList ofStep = placesIn(exercise.steps[presentStep()].text);
    // A first step may mention other code before it comes to the place that the goal names.
    return presentStep() == 0 && ofStep.contains(start) ? start : ofStep.value(0, start);
}

bool ExerciseSheet::takesPrediction() const {
    return !exercise.prediction.isEmpty() && record.steps.empty() && !record.passed();
}

QString ExerciseSheet::whySolutionIsShut() const {
    if (record.solutionAfter == ExerciseRecord::never)
        return tr("Your teacher has chosen not to show this solution.");
    if (record.solutionAfter == ExerciseRecord::always || record.passed() || record.solutionOpened)
        return {};
    if (takesPrediction() && record.prediction.isEmpty())
        return tr("The solution opens once you have written your prediction and tried it.");
    // The first release stored the steps of a check, but counted none.
    const int left = record.solutionAfter - std::max(record.attempts, record.steps.empty() ? 0 : 1);
    if (left <= 0) return {};
    return record.solutionAfter == 1
               ? tr("Have a try first. The solution opens after your first check.")
               : tr("Checks to go before the solution opens: %1").arg(left);
}

/// A question is not among them: it stays in sight, beside the place for its answer.
QStringList ExerciseSheet::answerParagraphs() const {
    QStringList paragraphs{exercise.goal};
    for (const Exercise::Step& step : exercise.steps) paragraphs << step.text;
    if (!record.prediction.isEmpty() && record.prediction != record.answer && exercise.question())
        paragraphs << "> " + asMarkdownText(tr("Your first answer: %1").arg(record.prediction));
    paragraphs << hintParagraphs();
    if (attempt && !attempt->verdict) return paragraphs << closingParagraphs();
    if (exercise.isOfPage() ? !record.prediction.isEmpty() : record.passed())
        if (!exercise.explanation.trimmed().isEmpty() &&
            (exercise.question() || exercise.isOfPage() || whySolutionIsShut().isEmpty()))
            paragraphs << sheetHeading(stepHeading, tr("Why")) << exercise.explanation;
    return paragraphs;
}

QString ExerciseSheet::answerStatus() const {
    if (exercise.kind == Exercise::Kind::ByHand)
        return record.passed() ? tr("Ready. It goes to your teacher when you hand in.")
                               : tr("Your teacher marks this one.");
    if (!exercise.question())
        return record.prediction.isEmpty() ? QString() : tr("Your answer is kept.");
    if (record.passed()) return tr("Right!");
    return record.answer.isEmpty() ? QString() : tr("Not that. Follow the run, and answer again.");
}

QString ExerciseSheet::markdown(Language language) const {
    if (exercise.takesAnAnswer()) return withNamedPlaces(answerParagraphs().join("\n\n"));
    QStringList paragraphs{exercise.goal};
    if (!exercise.prediction.isEmpty() && !takesPrediction())
        paragraphs << exercise.prediction
                   << "> " + asMarkdownText(tr("Your prediction: %1").arg(record.prediction));
    for (std::size_t step = 0; step < exercise.steps.size(); step++) {
        paragraphs << stepParagraphs(step, language);
        if (step != std::min(presentStep(), exercise.steps.size() - 1)) continue;
        // These go beside the work in hand.
        if (const Finding* failure = buildFailure()) paragraphs << evidence(*failure, 0, language);
        paragraphs << noteParagraphs() << hintParagraphs();
    }
    return withNamedPlaces((paragraphs << closingParagraphs()).join("\n\n"));
}

QStringList ExerciseSheet::noteParagraphs() const {
    if (!attempt || attempt->notes.empty()) return {};
    QStringList paragraphs{
        asMarkdownText(tr("This may be the cause, in the lines that you added:"))};
    for (const Problem& note : attempt->notes)
        paragraphs << "> " + sheetNote(note.explanation()) + ' ' +
                          sheetLink(tr("Go to line %1").arg(note.line),
                                    QString("goto:%1").arg(note.line));
    return paragraphs;
}

QStringList ExerciseSheet::hintParagraphs() const {
    QStringList paragraphs;
    for (int hint = 0; hint < std::min(hintsShown, int(exercise.hints.size())); hint++)
        paragraphs << sheetHeading(hintHeading, tr("Hint %1").arg(hint + 1))
                   << exercise.hints[hint];
    return paragraphs;
}

/// Only the present step can fail: one that the learner has not reached is merely pending,
/// even if it asks for something that the game happens to do already.
QStringList ExerciseSheet::stepParagraphs(std::size_t step, Language language) const {
    const Exercise::Step& text = exercise.steps[step];
    const bool judged = verdict() && step == presentStep();
    const auto marked = [judged](bool met, const QString& words) {
        return (met ? metMark : (judged ? failedMark : pendingMark)) + ("\u2002" + words);
    };
    const QString title =
        text.title.isEmpty()
            ? tr("To pass")
            : marked(step < presentStep(), tr("Step %1: %2").arg(step + 1).arg(text.title));
    QStringList paragraphs{sheetHeading(stepHeading, title), text.text};
    for (std::size_t i = 0; i < text.requirements.size(); i++) {
        const Finding* finding = verdict() ? &verdict()->steps.at(step).at(i) : nullptr;
        const bool met = finding ? finding->met : step < presentStep();
        paragraphs << marked(met, text.requirements[i].text);
        if (!finding || !(met || judged)) continue;
        // A crash can fail every requirement in the same words.
        const QString said = evidence(*finding, i, language);
        if (!paragraphs.contains(said)) paragraphs << said;
    }
    return paragraphs;
}

QString ExerciseSheet::evidence(const Finding& finding, std::size_t index, Language language) {
    if (finding.met && !std::holds_alternative<Finding::BotResult>(finding.evidence)) return {};
    const auto asMarkdown =
        std::holds_alternative<Problem>(finding.evidence) ? sheetNote : asMarkdownText;
    QStringList parts{">", asMarkdown(finding.whatHappened(language))};
    if (finding.moment) parts << sheetLink(tr("See that moment"), QString("moment:%1").arg(index));
    if (finding.line() > 0)
        parts << sheetLink(tr("Go to line %1").arg(finding.line()),
                           QString("goto:%1").arg(finding.line()));
    return parts.join(' ');
}

QStringList ExerciseSheet::closingParagraphs() const {
    if (attempt && !attempt->verdict)
        return {sheetHeading(stepHeading, tr("This exercise cannot be checked")),
                asMarkdownText(attempt->verdict.error().message)};
    const QString history = ' ' + sheetLink(tr("Open the history"), "history:");
    QStringList paragraphs;
    if (passesNow())
        paragraphs << sheetHeading(stepHeading, metMark + ("\u2002" + tr("Passed!")))
                   << withoutTryButtons(exercise.explanation);
    if (record.passed() && exercise.kind != Exercise::Kind::Mend) // which is not in the history
        paragraphs << (passesNow() ? tr("The code that passed is kept for good.")
                                   : tr("You passed this with earlier code, which is kept.")) +
                          history;
    return paragraphs;
}

QString ExerciseSheet::status(const std::string& presentSource, Language language) const {
    if (attempt && !attempt->verdict) return tr("This exercise cannot be checked");
    if (exercise.takesAnAnswer()) return answerStatus();
    if (!attempt) return record.passed() ? tr("You have passed this one.") : QString();
    if (exercise.kind == Exercise::Kind::Mend && passesNow() && !isOnLoan)
        return tr("Passed! Your own code is back.");
    if (attempt->source != presentSource) return tr("The game has changed since the last check.");
    if (const Finding* failure = buildFailure())
        return tr("The code does not build: see line %1.").arg(failure->line());
    if (passesNow()) return tr("Passed!");
    if (attempt->passedANewStep)
        return tr("Step %1 is done. Step %2, not yet: %3")
            .arg(QString::number(presentStep()), QString::number(presentStep() + 1),
                 attempt->firstFailure()->whatHappened(language).remove('`'));
    if (exercise.steps.size() == 1) return tr("Not yet.");
    return tr("Not yet: see step %1.").arg(presentStep() + 1);
}

} // namespace palanca
