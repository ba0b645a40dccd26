#include "engine/trace/LineIndex.h"

#include <algorithm>

namespace palanca::trace {
namespace {

constexpr int mostCallersFollowed = 8;

/// It must not start before the last one does.
void appendRange(std::vector<TickRange>& ranges, TickRange range) {
    if (ranges.empty() || ranges.back().last + 1 < range.first) ranges.push_back(range);
    ranges.back().last = std::max(ranges.back().last, range.last);
}

} // namespace

LineIndex::LineIndex(SharedProgram program) : m_program(std::move(program)) {
    for (Layer* layer : {&m_updates, &m_whole})
        layer->ticks.resize(std::size_t(m_program->statements().size()));
}

void LineIndex::add(const Cover& asked, const Covered& answer) {
    Layer& layer = asked.looks ? m_whole : m_updates;
    const Tick from = (asked.looks ? looksUpTo() : updatesUpTo()) + 1;
    if (asked.from > from || asked.to < from) return;
    for (const Covered::Stretch& stretch : answer.ran) {
        const TickRange range{std::max(stretch.first, from), std::min(stretch.last, asked.to)};
        if (stretch.site >= m_program->sites().size() || range.first > range.last) continue;
        if (const int statement = m_program->sites()[stretch.site].statement; statement >= 0)
            appendRange(layer.ticks[std::size_t(statement)], range);
    }
    layer.upTo = asked.to;
}

void LineIndex::forgetFrom(Tick tick) {
    for (Layer* layer : {&m_updates, &m_whole}) {
        if (layer->upTo < tick) continue;
        layer->upTo = tick - 1;
        for (std::vector<TickRange>& ranges : layer->ticks) {
            while (!ranges.empty() && ranges.back().first >= tick) ranges.pop_back();
            if (!ranges.empty()) ranges.back().last = std::min(ranges.back().last, tick - 1);
        }
    }
}

bool LineIndex::hasRun(int statement) const {
    return !m_updates.ticks.at(std::size_t(statement)).empty() ||
           !m_whole.ticks.at(std::size_t(statement)).empty();
}

std::vector<TickRange> LineIndex::ticksOf(const std::vector<int>& statements) const {
    std::vector<TickRange> all;
    for (const int statement : statements)
        for (const Layer* layer : {&m_updates, &m_whole})
            std::ranges::copy(layer->ticks.at(std::size_t(statement)), std::back_inserter(all));
    std::ranges::sort(all, {}, &TickRange::first);
    std::vector<TickRange> joined;
    for (const TickRange range : all) appendRange(joined, range);
    return joined;
}

Hindrance LineIndex::hindranceAt(int statement, Hindrance::Kind kind) const {
    const Statement& cause = m_program->statements()[statement];
    return {kind, cause.line, QString::fromStdString(cause.condition).simplified()};
}

/// Goes back through its function to the last statement that ran on the way to it.
std::optional<Hindrance> LineIndex::hindranceOf(int statement, int depth) const {
    if (hasRun(statement)) return std::nullopt;
    const Statements& all = m_program->statements();
    const auto holds = [&all](int outer, int inner) {
        return outer < inner && inner < all[outer].end;
    };
    for (int earlier = statement - 1; earlier >= 0; earlier--) {
        if (!hasRun(earlier) ||
            m_program->functionOfStatement(earlier) != m_program->functionOfStatement(statement))
            continue;
        // What ran in another branch, or another case, was not on the way.
        int around = earlier;
        while (around >= 0 && !holds(around, statement)) around = all[around].parent;
        if (around >= 0 && all[around].kind == Statement::Kind::Switch)
            return hindranceAt(around, Hindrance::Kind::NoSuchCase);
        if (around >= 0 && !all.isInBodyOf(statement, around) && earlier < all[around].bodyEnd)
            return hindranceAt(around, Hindrance::Kind::AlwaysTrue);
        if (around == earlier) return hindranceAt(around, Hindrance::Kind::NeverTrue);
        const int parent = all[earlier].parent;
        if (parent != around && all[earlier].kind == Statement::Kind::Jump &&
            all[parent].kind == Statement::Kind::If)
            return hindranceAt(parent, all.isInBodyOf(earlier, parent)
                                           ? Hindrance::Kind::AlwaysTrue
                                           : Hindrance::Kind::NeverTrue);
        return hindranceAt(earlier, Hindrance::Kind::NotReached);
    }
    return hindranceOfCallers(statement, depth);
}

/// Its function never ran, so what kept out a line that calls it?
Hindrance LineIndex::hindranceOfCallers(int statement, int depth) const {
    const Statements& all = m_program->statements();
    const int function = m_program->functionOfStatement(statement);
    if (function < 0) return hindranceAt(statement, Hindrance::Kind::NotReached);
    const QString name = QString::fromStdString(m_program->functions()[std::size_t(function)].name);
    const std::string word = name.section("::", -1).section('<', 0, 0).toStdString();
    int first = statement;
    for (int other = 0; other < all.size(); other++) {
        if (m_program->functionOfStatement(other) == function) {
            first = std::min(first, other);
        } else if (depth < mostCallersFollowed && m_program->hasCode(other) &&
                   all.mentions(other, word)) {
            return hindranceOf(other, depth + 1)
                .value_or(hindranceAt(other, Hindrance::Kind::NotReached));
        }
    }
    return {Hindrance::Kind::NeverCalled, all[first].line, name};
}

} // namespace palanca::trace
