#include "course/exercise/Prediction.h"

#include "content/game/FolderText.h"
#include "content/lesson/CodePlace.h"
#include "engine/run/InputFile.h"
#include "system/Nearest.h"

#include <QRegularExpression>

#include <cmath>

namespace palanca {
namespace {

/// Without capitals, accents, quotes, or the name of an enum before its value's.
QString bareAnswer(const QString& answer) {
    static const QRegularExpression trimmings(R"(\p{M}|["'“”«»]|^\w+::|[.;]$)");
    return answer.simplified()
        .normalized(QString::NormalizationForm_KD)
        .remove(trimmings)
        .toCaseFolded();
}

/// As people write one: `x = 5`, `−2,5`, `5.0f` or `120 px`.
std::optional<double> numberInAnswer(const QString& answer) {
    static const QRegularExpression form(
        R"(^(?:.*=)? ?([-+]?) ?(\d+(?:[.,]\d*)?|[.,]\d+) ?(?:[\p{L}°%][\p{L}/2]*)?$)");
    const QRegularExpressionMatch match = form.match(answer.simplified()
                                                         .normalized(QString::NormalizationForm_KC)
                                                         .replace(u'−', '-')
                                                         .replace(u'–', '-')
                                                         .remove(';'));
    if (!match.hasMatch()) return std::nullopt;
    return (match.captured(1) + match.captured(2).replace(',', '.')).toDouble();
}

std::optional<bool> truthInAnswer(const QString& answer) {
    const QString word = bareAnswer(answer);
    if (QStringList{"true", "yes", "verdadero", "verdad", "cierto", "si", "1"}.contains(word))
        return true;
    if (QStringList{"false", "no", "falso", "0"}.contains(word)) return false;
    return std::nullopt;
}

} // namespace

Result<Prediction> Prediction::of(const TaskCode& code, const GameFolder& game, const QString& id,
                                  const Question& question) {
    const Result<std::string> program = code.start(id);
    if (!program) return program.error();
    Prediction prediction{question, *program};
    if (!question.input.isEmpty()) {
        if (const Failure failure = FolderText::check(game, game.file(question.input)))
            return *failure;
        const Result<Recording> recording =
            InputFile::read(game.file(question.input), findConstants(*program));
        if (!recording) return recording.error();
        prediction.recording = *recording;
    }
    prediction.line = lineWithMostOf(question.line.split(','), QString::fromStdString(*program));
    if (!question.line.isEmpty() && prediction.line == 0)
        return Error{tr("No line of the program of “%1” has any of the words “%2”.")
                         .arg(id, excerptOf(question.line))};
    if (question.kind != Question::Kind::Picture) return prediction;

    const Result<std::vector<std::string>> decoys = code.decoys(id);
    if (!decoys) return decoys.error();
    prediction.decoys = *decoys;
    prediction.rightPicture = int(qChecksum(id.toUtf8()) % (decoys->size() + 1));
    return prediction;
}

Failure RealAnswer::checkForm(const QString& answer) const {
    if (kind == Kind::Picture && answer.isEmpty()) return Error{tr("Choose a picture first.")};
    if (answer.trimmed().isEmpty())
        return Error{tr("Write your answer first. A wrong guess is fine.")};
    if (kind == Kind::Number && !numberInAnswer(answer))
        return Error{tr("The answer is one number.")};
    if (kind == Kind::Bool && !truthInAnswer(answer))
        return Error{tr("The answer is true or false.")};
    const auto isAnswer = [&](const QString& one) { return bareAnswer(one) == bareAnswer(answer); };
    if (!choices.isEmpty() && std::ranges::none_of(choices, isAnswer))
        return Error{tr("The answer is one of these: %1.").arg(choices.join(", "))};
    return std::nullopt;
}

bool RealAnswer::accepts(const QString& answer) const {
    if (kind == Kind::Bool) return truthInAnswer(answer) == (number != 0);
    if (kind != Kind::Number)
        return bareAnswer(answer) == bareAnswer(text.english) ||
               bareAnswer(answer) == bareAnswer(text.spanish);
    const std::optional<double> given = numberInAnswer(answer);
    // A float has about seven digits.
    return given && std::abs(*given - number) <= within + std::abs(number) * 1e-6;
}

QString RealAnswer::judge(const QString& answer) const {
    if (answer.trimmed().isEmpty()) return tr("There is no answer yet.");
    return (accepts(answer) ? tr("Right: the run gives %1.") : tr("The run does not give %1."))
        .arg(excerptOf(answer.simplified()));
}

} // namespace palanca
