#include "course/exercise/RequirementLink.h"

#include "runtime/numbers/Numbers.h"

#include <QRegularExpression>

namespace palanca {

QStringList RequirementLink::schemes() {
    return QStringList{"check", "constant", "novice", "average", "expert"} + Question::schemes();
}

Result<Requirement::Test> RequirementLink::parse(const QString& scheme, const QString& rest) {
    if (const std::optional<BotSkill> skill = skillNamed(scheme)) return parseBot(*skill, rest);
    if (Question::schemes().contains(scheme)) {
        const Result<Question> question = Question::parse(scheme, rest);
        if (!question) return question.error();
        return Requirement::Test(*question);
    }
    if (scheme == "check") return parseScript(rest);
    const QString name = rest.section('=', 0, 0).trimmed();
    if (const Failure failure = checkName(name)) return *failure;
    const Result<Bounds> bounds = parseBounds(rest.section('=', 1));
    if (!bounds) return bounds.error();
    return Requirement::Test(Requirement::Value{name, *bounds});
}

Failure RequirementLink::checkName(const QString& name) {
    static const QRegularExpression identifier(R"(^[A-Za-z_]\w*$)");
    if (identifier.match(name).hasMatch()) return std::nullopt;
    return Error{tr("“%1” is not a name: use letters, digits and _.").arg(name)};
}

Result<Requirement::Test> RequirementLink::parseScript(const QString& rest) {
    Requirement::Script script{rest.section('?', 0, 0)};
    if (const Failure failure = checkName(script.name)) return *failure;
    for (const QString& part : rest.section('?', 1).split('&', Qt::SkipEmptyParts)) {
        const QString name = part.section('=', 0, 0);
        if (const Failure failure = checkName(name)) return *failure;
        const std::optional<double> value = parseNumber(part.section('=', 1).toStdString());
        if (!value) return Error{tr("“%1” should give a variable a number: x=200.").arg(part)};
        script.startingValues.push_back({name.toStdString(), *value});
    }
    return Requirement::Test(script);
}

Result<Requirement::Test> RequirementLink::parseBot(BotSkill skill, const QString& rest) {
    static const QRegularExpression form(R"(^([^=]*)=?(.*?)(?:,\s*runs\s*=(.*))?$)");
    const QRegularExpressionMatch match = form.match(rest);
    const std::optional<Measure> measure = measureNamed(match.captured(1).trimmed());
    if (!measure)
        return Error{tr("A bot is measured by seconds, score or win_rate, not by “%1”.")
                         .arg(match.captured(1))};
    const Result<Bounds> bounds = parseBounds(match.captured(2));
    if (!bounds) return bounds.error();
    if (*measure == Measure::WinRate &&
        (bounds->least > 1 || (bounds->most > 1 && bounds->most != Bounds{}.most)))
        return Error{tr("win_rate goes from 0 to 1: write 0.5 for half of the runs.")};

    Requirement::Bot bot{skill, *measure, *bounds};
    if (match.hasCaptured(3)) bot.runs = match.captured(3).toInt();
    if (bot.runs && (*bot.runs < 1 || *bot.runs > Plan::mostRuns))
        return Error{tr("runs takes a whole number from 1 to %1.").arg(Plan::mostRuns)};
    return Requirement::Test(bot);
}

Result<Bounds> RequirementLink::parseBounds(const QString& text) {
    const Error wrong{
        tr("“%1” is not a range. Write it as 30..60, 30.. or ..60, the smaller number first.")
            .arg(text)};
    const QStringList ends = QString(text).replace(u'…', "..").split("..");
    if (ends.size() > 2 || text.contains("...") || ends.join("").trimmed().isEmpty()) return wrong;
    Bounds bounds;
    for (const auto& [end, value] : {std::pair(ends.first().trimmed(), &bounds.least),
                                     std::pair(ends.last().trimmed(), &bounds.most)}) {
        if (end.isEmpty()) continue;
        const std::optional<double> number = parseNumber(end.toStdString());
        if (!number) return wrong;
        *value = *number;
    }
    if (bounds.least > bounds.most) return wrong;
    return bounds;
}

} // namespace palanca
