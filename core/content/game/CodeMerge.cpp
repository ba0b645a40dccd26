#include "content/game/CodeMerge.h"

#include "content/game/LineDiff.h"
#include "content/game/Passages.h"

#include <QRegularExpression>

#include <map>

namespace palanca {
namespace {

/// What stays of a line when a learner gives it their own numbers and colours.
QString outlineOfLine(const QString& line) {
    static const QRegularExpression value(R"(-?\b(?:\d[\w.]*|[A-Z][A-Z_\d]+\b))");
    static const QRegularExpression colour(R"(\{#,#,#(?:,#)?\})");
    const QString code = line.section("//", 0, 0).simplified();
    if (code.isEmpty()) return line.simplified();
    return QString(code).replace(value, "#").remove(' ').replace(colour, "#");
}

/// Another version of some lines, told in terms of them.
struct Rewriting {
    /// What it has in place of each line; nothing if it dropped the line.
    std::vector<std::optional<QString>> kept;
    /// What it has before each line, and last what it has after them all.
    std::vector<QStringList> added{1};

    Rewriting(const QStringList& before, const QStringList& after, auto likeness) {
        const auto textOf = [&likeness](const QStringList& lines) {
            std::string text;
            for (const QString& line : lines) text += likeness(line).toStdString() + '\n';
            return text;
        };
        for (const DiffLine& line : diffLines(textOf(before), textOf(after))) {
            if (line.kind == DiffLine::Kind::Added) {
                added.back() << after[line.number - 1];
                continue;
            }
            const bool isKept = line.kind == DiffLine::Kind::Same;
            kept.push_back(isKept ? std::optional(after[line.number - 1]) : std::nullopt);
            added.emplace_back();
        }
        pairRewrittenLines();
    }

    /// A line that gave way to another is the same line, rewritten.
    void pairRewrittenLines() {
        for (std::size_t end = 1; end < added.size(); end++) {
            std::size_t line = end;
            while (line > 0 && !kept[line - 1]) line--;
            while (line < end && !added[end].isEmpty()) kept[line++] = added[end].takeFirst();
        }
    }
};

/// The lines that say something, which `own` has more often than `before` does.
QStringList linesGained(const QStringList& before, const QStringList& own) {
    QStringList gained;
    for (const QString& line : own) gained << line.simplified();
    for (const QString& line : before) gained.removeOne(line.simplified());
    gained.removeIf([](const QString& line) { return line.size() < 2; });
    return gained;
}

bool hasMostOfTheChange(const QStringList& before, const QStringList& after,
                        const QStringList& own) {
    const QStringList wanted = linesGained(before, after);
    const QStringList gained = linesGained(before, own);
    return 2 * std::ranges::count_if(wanted,
                                     [&](const QString& line) { return gained.contains(line); }) >
           wanted.size();
}

qsizetype bracesLeftOpen(const QStringList& lines) {
    qsizetype open = 0;
    for (const QString& line : lines) open += line.count('{') - line.count('}');
    return open;
}

QStringList mergedLines(const QStringList& before, const QStringList& after,
                        const QStringList& own) {
    if (before == own) return after;
    if (before == after || hasMostOfTheChange(before, after, own)) return own;
    const Rewriting theirs(before, after, [](const QString& line) { return line.simplified(); });
    const Rewriting mine(before, own, outlineOfLine);
    QStringList lines;
    for (std::size_t i = 0; i < mine.added.size(); i++) {
        lines << mine.added[i] << theirs.added[i];
        if (i == mine.kept.size()) break;
        const bool isChanged = theirs.kept[i] != before[qsizetype(i)];
        if (const auto& line = isChanged ? theirs.kept[i] : mine.kept[i]) lines << *line;
    }
    // Half of a block of the learner's has given way, and the rest would not build.
    return bracesLeftOpen(lines) == bracesLeftOpen(own) ? lines : after;
}

/// With a number after each name, so that overloads and the nameless can be told apart.
std::vector<Passage> numberedPassages(const std::string& source) {
    std::vector<Passage> passages = passagesOf(source);
    std::map<QString, int> seen;
    for (Passage& passage : passages) passage.name += ' ' + QString::number(seen[passage.name]++);
    return passages;
}

auto passageNamed(auto& passages, const QString& name) {
    return std::ranges::find(passages, name, &Passage::name);
}

} // namespace

std::string withChangeOf(const std::string& before, const std::string& after,
                         const std::string& own) {
    if (own == before) return after;
    const std::vector<Passage> old = numberedPassages(before);
    const std::vector<Passage> wanted = numberedPassages(after);
    std::vector<Passage> merged = numberedPassages(own);
    std::erase_if(merged, [&](const Passage& passage) {
        return passageNamed(old, passage.name) != old.end() &&
               passageNamed(wanted, passage.name) == wanted.end();
    });
    // From the end, so that a new passage can go before the one that follows it.
    qsizetype next = qsizetype(merged.size()) - 1;
    for (auto passage = wanted.rbegin(); passage != wanted.rend(); ++passage) {
        const auto was = passageNamed(old, passage->name);
        const auto mine = passageNamed(merged, passage->name);
        if (mine == merged.end()) {
            if (was == old.end() || was->lines != passage->lines)
                merged.insert(merged.begin() + next, *passage);
            continue;
        }
        if (was != old.end()) mine->lines = mergedLines(was->lines, passage->lines, mine->lines);
        next = std::min(next, qsizetype(mine - merged.begin()));
    }
    return joined(merged);
}

} // namespace palanca
