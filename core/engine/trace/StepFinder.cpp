#include "engine/trace/StepFinder.h"

#include <utility>

namespace palanca::trace {

StepFinder::StepFinder(StepLog& log)
    : m_log(log), m_program(log.program()), m_statements(m_program.statements()) {}

void StepFinder::findAll() {
    const auto count = std::uint32_t(m_log.m_visits.size());
    m_log.m_steps.reserve(count);
    m_log.m_owners.reserve(count);
    for (std::uint32_t index = 0; index < count; index++) {
        visit(index);
        m_log.m_owners.push_back(m_open.empty() ? -1 : m_open.back().step);
    }
    while (!m_open.empty()) close(count);
}

void StepFinder::visit(std::uint32_t index) {
    const Recorded::Visit& visit = m_log.m_visits[index];
    const Site& site = m_program.sites()[visit.site];
    const int function = m_program.functionOfSite(visit.site);
    // An exception leaves functions without passing their ends.
    while (!m_open.empty() &&
           (m_open.back().frame > visit.frame ||
            (m_open.back().frame == visit.frame &&
             m_log.m_calls[std::size_t(m_open.back().call)].function != function)))
        close(index);
    const bool isOpen = !m_open.empty() && m_open.back().frame == visit.frame;
    if (site.statement == Site::functionEnd) {
        if (!isOpen) return;
        settleTruth(m_open.back(), site.statement, true);
        return close(index);
    }
    if (!isOpen) {
        m_log.m_calls.push_back({function, m_open.empty() ? -1 : m_open.back().step, m_log.size()});
        m_open.push_back({int(m_log.m_calls.size()) - 1, visit.frame});
    }
    OpenCall& open = m_open.back();
    const bool isNewStep = startsStep(open, visit.site);
    settleTruth(open, site.statement, isNewStep);
    if (isNewStep) addStep(open, index);
    if (m_statements[site.statement].hasTruth() && !step(open.step).truth)
        open.condition = site.statement;
    open.statement = site.statement;
    open.address = site.address;
}

void StepFinder::close(std::uint32_t visit) {
    step(m_open.back().step).endVisit = visit;
    m_open.pop_back();
}

/// A condition was true if its body comes next. One with no code in its body shows nothing.
void StepFinder::settleTruth(OpenCall& open, int statement, bool isNewStep) {
    if (open.condition < 0 || (statement == open.condition && !isNewStep)) return;
    const int condition = std::exchange(open.condition, -1);
    for (int inner = condition + 1; inner < m_statements[condition].bodyEnd; inner++) {
        if (!m_program.hasCode(inner)) continue;
        step(open.step).truth = m_statements.isInBodyOf(statement, condition);
        return;
    }
}

/// A line runs again when a loop on it comes round.
bool StepFinder::startsStep(const OpenCall& open, std::uint32_t site) const {
    if (open.step < 0) return true;
    const Step& present = m_log[open.step];
    const int statement = m_program.sites()[site].statement;
    return m_statements[statement].line != present.line ||
           m_log.m_visits[present.firstVisit].site == site ||
           (m_statements[statement].isLoop() &&
            m_statements[statement].kind != Statement::Kind::DoLoop &&
            m_statements.isInBodyOf(open.statement, statement));
}

void StepFinder::addStep(OpenCall& open, std::uint32_t visit) {
    const Site& site = m_program.sites()[m_log.m_visits[visit].site];
    if (open.step >= 0) {
        step(open.step).next = m_log.size();
        step(open.step).endVisit = visit;
    }
    m_log.m_steps.push_back({.line = m_statements[site.statement].line,
                             .depth = int(m_open.size()) - 1,
                             .call = open.call,
                             .turn = turnOf(open, site),
                             .previous = open.step,
                             .statement = site.statement,
                             .firstVisit = visit});
    open.step = m_log.size() - 1;
}

int StepFinder::turnOf(const OpenCall& open, const Site& site) {
    int present = open.step < 0 ? -1 : step(open.step).turn;
    const auto isIn = [&](int loop) {
        return site.statement == loop || m_statements.isInBodyOf(site.statement, loop);
    };
    while (present >= 0 && !isIn(turn(present).loop)) present = turn(present).outer;
    if (present >= 0) {
        const int loop = turn(present).loop;
        const bool testsLast = m_statements[loop].kind == Statement::Kind::DoLoop;
        // The head of `while (true)` may have no code, and then only the jump back shows a turn.
        const bool isInnermost = present == step(open.step).turn;
        const bool cameRound =
            site.statement == loop
                ? !testsLast
                : (testsLast && open.statement == loop) ||
                      (isInnermost && open.statement != loop && site.address <= open.address);
        if (cameRound) present = addTurn(loop, turn(present).outer, present);
    }
    return enterLoops(site.statement, present);
}

int StepFinder::enterLoops(int statement, int outer) {
    while (statement >= 0 && !m_statements[statement].isLoop())
        statement = m_statements[statement].parent;
    if (statement < 0 || (outer >= 0 && turn(outer).loop == statement)) return outer;
    return addTurn(statement, enterLoops(m_statements[statement].parent, outer), -1);
}

int StepFinder::addTurn(int loop, int outer, int previous) {
    const int index = int(m_log.m_turns.size());
    m_log.m_turns.push_back({loop, outer, m_log.size(), previous});
    if (previous >= 0) turn(previous).next = index;
    return index;
}

} // namespace palanca::trace
