#include "course/exercise/ExerciseParser.h"

#include "content/lesson/Lesson.h"
#include "content/lesson/MarkdownLines.h"
#include "course/exercise/RequirementLink.h"
#include "system/Nearest.h"

#include <QRegularExpression>

namespace palanca {
namespace {

constexpr int newestExercisesVersion = 2;
constexpr int mostPointsByHand = 100;

std::optional<Exercise::Kind> kindOfTask(const QString& scheme) {
    const qsizetype index = ExerciseParser::kinds().indexOf(scheme);
    return index < 0 ? std::nullopt : std::optional(Exercise::Kind(index));
}

QString firstTriedValues(const QString& markdown) {
    static const QRegularExpression link(R"(\]\(try:([^)]*)\))");
    return link.match(markdown).captured(1);
}

} // namespace

Result<std::vector<Exercise>> ExerciseParser::parse(const QString& markdown,
                                                    const QString& fileName) {
    ExerciseParser parser;
    Failure failure;
    const MarkdownLines text(markdown);
    for (auto [line, isCode] : text.lines) {
        parser.m_line++;
        parser.m_lineIsCode = isCode;
        if ((failure = parser.read(line.replace(QChar::Nbsp, ' ')))) break;
    }
    if (!failure && text.unclosedFence > 0) {
        parser.m_line = text.unclosedFence;
        failure = Error{tr("A block of code is never closed with ```.")};
    }
    if (!failure) failure = parser.finishExercise();
    if (!failure && parser.m_exercises.empty())
        failure = Error{tr("There is no exercise. Start one with: ## [Title](tune:its-id)")};
    if (!failure) return parser.m_exercises;
    return Error{
        QString("%1:%2: %3").arg(fileName, QString::number(parser.m_line), failure->message)};
}

Failure ExerciseParser::read(const QString& line) {
    static const QRegularExpression heading(R"(^ {0,3}(#{1,3})(?:\s|\[))");
    static const QRegularExpression onlyALink(
        R"(^\s*(?:#+|[-*+]|\d+[.)])?\s*\[((?:(?!\]\().)*)\]\s*\(\s*(\w+)\s*:([^)]*)\)[\s.#]*$)");
    static const QRegularExpression buried(
        R"(\]\s*\(()" + RequirementLink::schemes().join('|') +
            "|predict|tune|edit|order|mend|teacher|step|points|listing):",
        QRegularExpression::CaseInsensitiveOption);
    if (m_lineIsCode) return addText(line);

    const QRegularExpressionMatch match = onlyALink.match(line);
    const Link link{match.captured(1).trimmed(), match.captured(2).toLower(),
                    match.captured(3).trimmed()};
    if (const auto marks = heading.match(line); marks.hasMatch())
        return readHeading(marks.capturedLength(1), link);
    if (match.hasMatch()) return readLinkLine(link, line);
    // Taken for prose, it would silently be left out of the check.
    if (const auto lost = buried.match(line); lost.hasMatch())
        return Error{tr("A “%1:” link needs a whole line to itself.").arg(lost.captured(1))};
    return addText(line);
}

Failure ExerciseParser::readHeading(qsizetype level, const Link& link) {
    if (level == 2 || kindOfTask(link.scheme)) return beginExercise(link);
    if (level == 3) return beginPart(link);
    if (link.scheme != "version") return {};
    if (link.rest.toInt() < 1) return Error{tr("“%1” is not a version.").arg(link.rest)};
    if (link.rest.toInt() > newestExercisesVersion)
        return Error{tr("These exercises need a newer Palanca.")};
    return {};
}

Failure ExerciseParser::beginExercise(const Link& link) {
    static const QRegularExpression id(R"(^[A-Za-z0-9][\w-]*$)");
    const std::optional<Exercise::Kind> kind = kindOfTask(link.scheme);
    if (!kind)
        return Error{tr("Start an exercise with ## [Title](tune:its-id) for sliders, or with "
                        "## [Title](edit:its-id) for code.") +
                     ' ' + tr("The other kinds are order, mend, predict and teacher.")};
    if (!id.match(link.rest).hasMatch())
        return Error{tr("“%1” is not an id: use a to z, digits and hyphens.").arg(link.rest)};
    if (std::ranges::count(m_exercises, link.rest, &Exercise::id) > 0)
        return Error{tr("There is already an exercise “%1”.").arg(link.rest)};
    if (Failure failure = finishExercise()) return failure;
    m_exercises.push_back({.id = link.rest,
                           .kind = *kind,
                           .title = link.text,
                           .line = m_line,
                           .isCumulative = m_isCumulative});
    m_part = Part::Goal;
    return {};
}

Failure ExerciseParser::beginPart(const Link& link) {
    const qsizetype index = QStringList{"step", "hints", "solution"}.indexOf(link.scheme);
    if (index < 0 || m_part == Part::Preface)
        return Error{tr("A ### heading is part of an exercise: [Title](step:), [Hints](hints:) or "
                        "[Solution](solution:).")};
    m_part = std::array{Part::Step, Part::Hints, Part::Solution}.at(std::size_t(index));
    if (m_part == Part::Step)
        m_exercises.back().steps.push_back(
            {.title = link.text, .line = m_line, .earlier = link.rest.toInt()});
    return {};
}

Failure ExerciseParser::readLinkLine(const Link& link, const QString& line) {
    const QStringList ours = RequirementLink::schemes() << "predict"
                                                        << "points"
                                                        << "cumulative";
    const QStringList ofProse = Lesson::linkKinds() + QStringList{"http", "https"};
    if (ofProse.contains(link.scheme) && !ours.contains(link.scheme) && link.scheme != "answer")
        return addText(line);
    if (!ours.contains(link.scheme))
        return Error{tr("There is no “%1:” link here. The nearest is “%2:”.")
                         .arg(link.scheme, nearestName(link.scheme, ours))};
    if (link.scheme == "cumulative") {
        m_isCumulative = true;
        if (m_part == Part::Preface) return {};
        return Error{tr("A “cumulative:” link belongs before the first exercise.")};
    }
    if (m_part != Part::Goal && m_part != Part::Step)
        return Error{tr("A “%1:” link belongs in a goal or in a step.").arg(link.scheme)};
    if (link.scheme == "points") return setPoints(link.rest);
    if (link.scheme != "predict") return addRequirement(link);
    if (m_exercises.back().kind == Exercise::Kind::Predict)
        return Error{tr("A predict task has one question: a value:, count: or picture: link.")};
    m_exercises.back().prediction = link.text;
    return {};
}

Failure ExerciseParser::addRequirement(const Link& link) {
    const Result<Requirement::Test> test = RequirementLink::parse(link.scheme, link.rest);
    if (!test) return test.error();
    const Exercise::Kind kind = m_exercises.back().kind;
    std::vector<Exercise::Step>& steps = m_exercises.back().steps;
    const bool isQuestion = std::holds_alternative<Question>(*test);
    if (kind == Exercise::Kind::ByHand)
        return Error{tr("A task that the teacher marks has no requirements.")};
    if (kind == Exercise::Kind::Predict && (!isQuestion || !steps.empty()))
        return Error{tr("A predict task has one question: a value:, count: or picture: link.")};
    if (kind != Exercise::Kind::Predict && isQuestion)
        return Error{tr("A “%1:” link needs a task of its own: ## [Title](predict:its-id)")
                         .arg(link.scheme)};
    if (steps.empty()) steps.push_back({.line = m_line});
    steps.back().requirements.push_back({link.text, *test, m_line});
    return {};
}

Failure ExerciseParser::setPoints(const QString& points) {
    Exercise& exercise = m_exercises.back();
    exercise.points = points.toInt();
    if (exercise.kind == Exercise::Kind::ByHand && exercise.points >= 1 &&
        exercise.points <= mostPointsByHand)
        return {};
    return Error{
        tr("Only a teacher task has points: a whole number from 1 to %1.").arg(mostPointsByHand)};
}

Failure ExerciseParser::addText(const QString& line) {
    static const QRegularExpression item(R"(^ ?(?:[-*+]|\d+[.)])\s+)");
    static const QRegularExpression indent(R"(^\s*)");
    if (m_part == Part::Preface) return {};
    Exercise& exercise = m_exercises.back();
    if (m_part == Part::Goal) exercise.goal += line + '\n';
    if (m_part == Part::Step) exercise.steps.back().text += line + '\n';
    if (m_part == Part::Solution) exercise.explanation += line + '\n';
    if (m_part != Part::Hints) return {};

    if (const auto start = item.match(line); start.hasMatch() && !m_lineIsCode) {
        m_hintIndent = start.capturedLength();
        exercise.hints << line.mid(m_hintIndent);
    } else if (!exercise.hints.isEmpty()) {
        exercise.hints.last() +=
            '\n' + line.mid(std::min(m_hintIndent, indent.match(line).capturedLength()));
    } else if (!line.trimmed().isEmpty()) {
        return Error{tr("Write the hints as a list: 1. for the first, 2. for the second.")};
    }
    return {};
}

Failure ExerciseParser::finishExercise() {
    if (m_exercises.empty()) return {};
    Exercise& exercise = m_exercises.back();
    if (exercise.steps.empty() && exercise.kind != Exercise::Kind::ByHand)
        exercise.steps.push_back({.line = exercise.line});
    for (Exercise::Step& step : exercise.steps) {
        step.text = step.text.trimmed();
        if (!step.requirements.empty()) continue;
        m_line = step.line;
        if (exercise.kind == Exercise::Kind::Predict)
            return Error{tr("A predict task has one question: a value:, count: or picture: link.")};
        return Error{tr("There is nothing to check here. Add a requirement, such as: "
                        "- [A novice lasts 30 to 60 s](novice:seconds=30..60)")};
    }
    exercise.goal = exercise.goal.trimmed();
    exercise.explanation = exercise.explanation.trimmed();
    for (QString& hint : exercise.hints) hint = hint.trimmed();
    if (!exercise.steps.empty() && !exercise.question())
        exercise.solutionValues = firstTriedValues(exercise.explanation);
    return {};
}

} // namespace palanca
