#include "studio/inside/TickReading.h"

#include "engine/trace/Path.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace palanca {
namespace {

constexpr std::size_t mostChangesOfALine = 8;

/// `game.shots[i].x` from anywhere in its `x`, and `game.shots` from within `shots`.
QString pathUpTo(const QString& text, qsizetype column) {
    static const QRegularExpression literalOrComment(
        R"("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])'|//.*|/\*.*?\*/)");
    static const QRegularExpression path(
        R"((?<![\w.])(?<!->)(?<!::)[^\W\d]\w*+(?:(\[(?:[^\[\]]++|(?1))*+\])|(?:\.|->|::)\w++)*+$)",
        QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& words : literalOrComment.globalMatch(text))
        if (column >= words.capturedStart() && column < words.capturedEnd()) return {};
    const auto isInName = [&text](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == '_');
    };
    qsizetype end = column;
    while (isInName(end)) end++;
    if (end == column && text.mid(column, 1) == "]") end++;
    const bool isCalled = text.mid(end, 1) == "(";
    return end == column || isCalled ? QString() : path.match(text.left(end)).captured();
}

/// The line of a function's name, at or above that of its first statement.
int headAbove(int line, const QString& function, const QStringList& source) {
    static const QRegularExpression head(
        R"(\b(?!return\b|else\b)\w+[\s&*>]+(?:\w+::)*(\w+)\s*\([^;]*(?:\{|$))",
        QRegularExpression::UseUnicodePropertiesOption);
    const QString name = function.section("::", -1);
    for (int above = std::min(line, int(source.size())); above >= 1; above--) {
        const QString& text = source[above - 1];
        if (text.contains(name) && head.match(text.section("//", 0, 0)).captured(1) == name)
            return above;
    }
    return line;
}

/// The function's variable that the name would mean on that line. Null if it has none.
const trace::Variable* localMeantAt(const trace::Program& program, int line,
                                    const std::string& name) {
    if (program.statementsOn(line).empty()) return nullptr;
    const int function = program.functionOfStatement(program.statementsOn(line).front());
    const trace::Variable* meant = nullptr;
    for (const trace::Variable& local : program.functions()[std::size_t(function)].variables)
        if (local.name == name && local.line <= line && (!meant || local.line >= meant->line))
            meant = &local;
    return meant;
}

QString withShortName(const trace::Change& change) {
    const QString& path = change.path();
    return change.text().mid(path.lastIndexOf('.') + 1);
}

} // namespace

QString TickReading::Chooser::text() const {
    const auto count = std::ssize(choices.firstSteps);
    return choices.present < count ? QString("%1/%2").arg(choices.present + 1).arg(count)
                                   : tr("end");
}

std::optional<Stepper::Cursor> TickReading::Chooser::neighbour(bool isNext) const {
    const int index = choices.present + (isNext ? 1 : -1);
    if (index < 0 || index >= std::ssize(choices.firstSteps)) return std::nullopt;
    return Stepper::Cursor{part, choices.firstSteps[std::size_t(index)]};
}

TickReading::TickReading(const Stepper& stepper, const std::string& source)
    : m_steps(stepper.stepsInView()) {
    if (m_steps.empty()) return;
    const QStringList lines = QString::fromStdString(source).split('\n');
    std::set<std::pair<trace::Part, int>> calls;
    for (const auto& [line, at] : m_steps) {
        m_logs[at.part] = stepper.log(at.part);
        addLoop(at);
        if (calls.emplace(at.part, logOf(at)[at.step].call).second) addFunction(at, lines);
    }
}

void TickReading::addLoop(Stepper::Cursor at) {
    const trace::StepLog& log = logOf(at);
    if (log[at.step].turn < 0) return;
    const int head =
        log.program().statements()[log.turns()[std::size_t(log[at.step].turn)].loop].line;
    if (m_choosers.contains(head)) return;
    trace::Choices turns = trace::turnsAround(log, at.step);
    if (turns.firstSteps.size() > 1) m_choosers[head] = {at.part, std::move(turns), true};
}

void TickReading::addFunction(Stepper::Cursor at, const QStringList& source) {
    const trace::StepLog& log = logOf(at);
    const int first = log.calls()[std::size_t(log[at.step].call)].firstStep;
    const int head = headAbove(log[first].line, log.functionName(first), source);
    m_heads[head] = {at.part, first};
    trace::Choices calls = trace::callsAround(log, first);
    if (calls.firstSteps.size() > 1) m_choosers.emplace(head, Chooser{at.part, std::move(calls)});
}

QStringList TickReading::deedsOf(int line, bool briefly) const {
    const auto found = m_steps.find(line);
    if (found == m_steps.end()) return {};
    const auto [entry, isNew] = m_deeds.try_emplace(line);
    Deeds& deeds = entry->second;
    if (isNew) {
        const trace::StepLog& log = logOf(found->second);
        const int step = found->second.step;
        // As C++ spells them, in either language.
        if (const std::optional<bool> truth = log[step].truth)
            deeds.brief = deeds.whole = QStringList(*truth ? "true" : "false");
        for (const trace::Change& change : log.changes(step, mostChangesOfALine + 1)) {
            const bool isTooMany =
                deeds.whole.size() - int(log[step].truth.has_value()) == int(mostChangesOfALine);
            deeds.whole << (isTooMany ? QString("…") : change.text());
            deeds.brief << (isTooMany ? QString("…") : withShortName(change));
        }
    }
    return briefly ? deeds.brief : deeds.whole;
}

const TickReading::Chooser* TickReading::chooserOn(int line) const {
    const auto found = m_choosers.find(line);
    return found == m_choosers.end() ? nullptr : &found->second;
}

const TickReading::Chooser* TickReading::chooserFor(int line) const {
    if (const Chooser* own = chooserOn(line)) return own;
    const auto found = m_steps.find(line);
    if (found == m_steps.end()) return nullptr;
    const trace::StepLog& log = logOf(found->second);
    const trace::Step& step = log[found->second.step];
    for (int turn = step.turn; turn >= 0; turn = log.turns()[std::size_t(turn)].outer)
        if (const Chooser* loop =
                chooserOn(log.program().statements()[log.turns()[std::size_t(turn)].loop].line))
            return loop;
    const Stepper::Cursor first{found->second.part, log.calls()[std::size_t(step.call)].firstStep};
    for (const auto& [head, at] : m_heads)
        if (at == first) return chooserOn(head);
    return nullptr;
}

QString TickReading::valueAt(int line, const QString& text, qsizetype column) const {
    const QString path = isEmpty() || line == 0 ? QString() : pathUpTo(text, column);
    const QString value = path.isEmpty() ? QString() : valueOf(path, line);
    return value.isEmpty() ? value : path + ": " + value;
}

QString TickReading::valueOf(const QString& path, int line) const {
    const trace::Program& program = m_logs.begin()->second->program();
    if (const std::vector<int>& own = program.statementsOn(line); !own.empty())
        if (!m_steps.contains(line)) line = program.statements()[own.back()].line;
    const auto found = m_steps.find(line);
    if (found == m_steps.end()) {
        const std::optional<trace::Value> value = valueBesideSteps(path, line);
        return value ? value->text() : QString();
    }
    const trace::StepLog& log = logOf(found->second);
    const std::optional<trace::Value> before = log.scope(found->second.step).find(path);
    const std::optional<trace::Value> after = log.scope(found->second.step, When::After).find(path);
    if (!before || !after) return before ? before->text() : after ? after->text() : QString();
    // A new variable may hide an older one of its name.
    if (before->type() != after->type()) return after->text();
    return before->text() == after->text() ? after->text() : before->text() + " → " + after->text();
}

/// On a line that did not run: as its call began, or passed that line by. Outside any call in view,
/// only what the whole game shares has a value, which is the one that the update left.
std::optional<trace::Value> TickReading::valueBesideSteps(const QString& path, int line) const {
    if (const auto head = m_heads.find(line); head != m_heads.end())
        return logOf(head->second).scope(head->second.step).find(path);
    const trace::StepLog& first = *m_logs.begin()->second;
    const trace::Program& program = first.program();
    const std::string root = trace::piecesOf(path).value(0).toStdString();
    const std::vector<int> lines = program.linesWithCode();
    const auto code =
        std::ranges::lower_bound(lines, line); // for a function's head, its first line
    const trace::Variable* meant =
        code == lines.end() ? nullptr : localMeantAt(program, *code, root);
    if (const auto next = m_steps.upper_bound(line);
        next != m_steps.begin() && code != lines.end() && *code == line) {
        const Stepper::Cursor at = std::prev(next)->second;
        const trace::StepLog& log = logOf(at);
        if (log.calls()[std::size_t(log[at.step].call)].function ==
            program.functionOfStatement(program.statementsOn(line).front())) {
            const trace::Scope scope = log.scope(at.step, When::After);
            return scope.localNamed(root) == meant ? scope.find(path) : std::nullopt;
        }
    }
    const trace::Scope scope = first.scope(first.chain(first.size() - 1).back(), When::After);
    return (meant || scope.localNamed(root)) && root != "game" ? std::nullopt : scope.find(path);
}

} // namespace palanca
