#include "content/lesson/Question.h"

#include "engine/trace/Path.h"
#include "runtime/numbers/Numbers.h"
#include "system/Nearest.h"

namespace palanca {

Result<Question> Question::parse(const QString& scheme, const QString& rest) {
    Question question{.kind = Kind(std::max<qsizetype>(0, schemes().indexOf(scheme))),
                      .path = rest.section('?', 0, 0).trimmed()};
    for (const QString& part : rest.section('?', 1).split('&', Qt::SkipEmptyParts))
        if (const Failure failure = question.set(part.section('=', 0, 0).trimmed().toLower(),
                                                 part.section('=', 1).trimmed()))
            return *failure;
    if (question.kind == Kind::Value && trace::piecesOf(question.path).isEmpty())
        return Error{tr("Name the variable that is asked for, as in value:game.x?tick=3")};
    if (question.kind != Kind::Value && !question.path.isEmpty())
        return Error{tr("A ? comes straight after the colon here, as in picture:?tick=30")};
    if (question.kind == Kind::Count && question.line.isEmpty())
        return Error{tr("Say which line is counted, as in count:?line=canvas,box")};
    return question;
}

Failure Question::set(const QString& name, const QString& value) {
    const QStringList names{"tick", "line", "time", "input", "within", "id"};
    if (!names.contains(name))
        return Error{tr("A question has no “%1”. The nearest name is “%2”.")
                         .arg(excerptOf(name), nearestName(name, names))};
    if (name == "line") line = QString(value).remove(' ');
    if (name == "input") input = value;
    if (name == "id") id = value;
    if (name == "tick") tick = value.toInt();
    if (name == "time") time = value.toInt();
    if (name == "within") within = parseNumber(value.toStdString()).value_or(-1);
    if (tick < 1 || tick > lastTick)
        return Error{tr("tick takes a whole number from 1 to %1.").arg(lastTick)};
    if (name == "time" && time < 1) return Error{tr("time takes a whole number from 1 up.")};
    if (within < 0) return Error{tr("within takes a number from 0 up.")};
    return std::nullopt;
}

} // namespace palanca
