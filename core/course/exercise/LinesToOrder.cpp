#include "course/exercise/LinesToOrder.h"

#include "content/game/CodeMerge.h"
#include "syntax/tree/Tokens.h"

#include <QRegularExpression>

#include <numeric>
#include <random>

namespace palanca {
namespace {

constexpr int shufflesTried = 200;

int bracesOpenedBy(const QStringList& lines) {
    const std::string text = lines.join('\n').toStdString();
    int depth = 0;
    for (const Token& token : tokenize(text)) depth += int(token == "{") - int(token == "}");
    return depth;
}

QStringList sortedWithoutSpaces(QStringList lines) {
    for (QString& line : lines) line = line.simplified().remove(' ');
    lines.sort();
    return lines;
}

QStringList longestRunAddedBy(const Edits& solution) {
    QStringList longest;
    for (const Edits::Edit& edit : solution.edits) {
        QStringList run;
        for (const Edits::Line& line : edit.lines) {
            if (line.kind == Edits::Line::Kind::Kept) run.clear();
            if (line.kind == Edits::Line::Kind::Added && !line.text.trimmed().isEmpty())
                run << line.text.trimmed();
            if (run.size() > longest.size()) longest = run;
        }
    }
    return longest;
}

/// By their braces, so that the shape of the lines shows what their order means.
QStringList indentedFrom(int depth, const QStringList& lines) {
    static const QRegularExpression bareHead(R"(^(?:(?:if|for|while)\b.*\)|.*\belse)$)");
    QStringList indented;
    int level = depth;
    bool isUnderHead = false;
    for (const QString& line : lines) {
        const QString text = line.trimmed();
        const int steps = level - int(text.startsWith('}')) + int(isUnderHead);
        indented << QString(4 * qsizetype(std::max(depth, steps)), ' ') + text;
        level = std::max(depth, level + bracesOpenedBy({text}));
        isUnderHead = text.contains(bareHead);
    }
    return indented;
}

bool closesNoBraceEarly(const QStringList& lines) {
    for (qsizetype i = 0; i < lines.size(); i++)
        if (bracesOpenedBy(lines.mid(0, i)) - int(lines[i].startsWith('}')) < 0) return false;
    return true;
}

} // namespace

Result<LinesToOrder> LinesToOrder::of(const TaskCode& code, const Exercises& exercises,
                                      const QString& id) {
    const Result<std::string> solved = code.solved(id);
    if (!solved) return solved.error();
    const Result<Edits> solution = exercises.solution(id);
    if (!solution) return solution.error();
    LinesToOrder task;
    task.m_sound = *code.sound(id);
    task.m_solved = *solved;
    task.m_lines = longestRunAddedBy(*solution);
    const QStringList source = QString::fromStdString(*solved).split('\n');
    QStringList written;
    for (const QString& line : source)
        if (!line.trimmed().isEmpty()) written << line.trimmed();
    const auto found =
        std::search(written.begin(), written.end(), task.m_lines.cbegin(), task.m_lines.cend());
    if (task.m_lines.size() < 2 || task.m_lines.size() > most || found == written.end())
        return Error{tr("%1: The solution of an order task must add from 2 to %2 lines in a row.")
                         .arg(solution->fileName, QString::number(most))};
    task.m_depth = bracesOpenedBy(QStringList(written.begin(), found));
    return task;
}

/// Of many shuffles, the one that is furthest from the solution. One whose braces still pair up
/// is preferred, since it shows its effect in the game and not in a list of errors.
QStringList LinesToOrder::shuffled() const {
    std::mt19937 dice(qChecksum(m_lines.join('\n').toUtf8()));
    std::vector<qsizetype> order(std::size_t(m_lines.size()));
    std::iota(order.begin(), order.end(), 0);
    QStringList best = m_lines;
    qsizetype bestScore = 0;
    for (int trial = 0; trial < shufflesTried; trial++) {
        // std::shuffle would give another order with another standard library.
        for (std::size_t i = 1; i < order.size(); i++) std::swap(order[i], order[dice() % (i + 1)]);
        QStringList lines;
        qsizetype score = 0;
        for (const qsizetype index : order) {
            score += m_lines[index] != m_lines[lines.size()] ? 1 : 0;
            lines << m_lines[index];
        }
        if (score > 0 && closesNoBraceEarly(lines)) score += most;
        if (score > bestScore) best = lines;
        bestScore = std::max(score, bestScore);
    }
    return best;
}

Result<std::string> LinesToOrder::putInto(const std::string& source) const {
    const std::string with =
        firstLineIn(source) > 0 ? source : withChangeOf(m_sound, m_solved, source);
    if (firstLineIn(with) > 0) return arranged(with, shuffled());
    return Error{tr("Your code has some of these lines already, but not as they were given. Put "
                    "them in order in the editor, or press Start afresh.")};
}

QList<qsizetype> LinesToOrder::placesIn(const QStringList& source) const {
    const QStringList wanted = sortedWithoutSpaces(m_lines);
    QList<qsizetype> places;
    QList<qsizetype> found;
    QStringList lines;
    for (qsizetype i = 0; i < source.size(); i++) {
        if (source[i].trimmed().isEmpty()) continue;
        places << i;
        lines << source[i];
        if (places.size() > wanted.size()) {
            places.removeFirst();
            lines.removeFirst();
        }
        if (sortedWithoutSpaces(lines) != wanted) continue;
        found = places;
        // A closing brace beside them could be taken for theirs.
        if (bracesOpenedBy(source.mid(0, places.front())) == m_depth) break;
    }
    return found;
}

int LinesToOrder::firstLineIn(const std::string& source) const {
    return int(placesIn(QString::fromStdString(source).split('\n')).value(0, -1) + 1);
}

QStringList LinesToOrder::in(const std::string& source) const {
    const QStringList all = QString::fromStdString(source).split('\n');
    QStringList lines;
    for (const qsizetype place : placesIn(all)) lines << all[place];
    return indentedFrom(0, lines);
}

std::string LinesToOrder::moved(const std::string& source, int from, int to) const {
    QStringList lines = in(source);
    if (std::min(from, to) < 0 || std::max(from, to) >= lines.size()) return source;
    lines.move(from, to);
    return arranged(source, lines);
}

std::string LinesToOrder::arranged(const std::string& source, const QStringList& order) const {
    QStringList all = QString::fromStdString(source).split('\n');
    const QList<qsizetype> places = placesIn(all);
    const QStringList lines = indentedFrom(m_depth, order);
    for (qsizetype i = 0; i < places.size(); i++) all[places[i]] = lines[i];
    return all.join('\n').toStdString();
}

} // namespace palanca
