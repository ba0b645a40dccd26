#include "engine/trace/StepLog.h"

#include "engine/trace/StepFinder.h"

#include <algorithm>

namespace palanca::trace {
namespace {

constexpr std::uint32_t wordMask = (1U << Recorded::wordBits) - 1;

} // namespace

SharedStepLog StepLog::make(const SharedProgram& program, const Recorded& record,
                            Language language) {
    std::shared_ptr<StepLog> log(new StepLog(Memory::of(program, record.image, language)));
    log->m_visits = record.visits;
    log->m_places = record.places;
    log->m_flips = record.flips;
    log->m_writesDone = record.places.size();
    log->m_stackTop = record.stackTop;
    log->m_picture = record.picture;
    log->m_isCut = record.isCut != 0;
    log->m_hasCrashed = record.hasCrashed != 0;
    if (!log->isSound()) return nullptr;
    StepFinder(*log).findAll();
    return log;
}

/// A game can write over its own player.
bool StepLog::isSound() const {
    std::array<std::uint32_t, 16> words{};
    for (std::size_t i = 0; i < std::min(words.size(), m_memory.regions.size()); i++)
        words.at(i) = std::uint32_t(m_memory.regions[i].bytes.size() / 8);
    for (const std::uint32_t place : m_places)
        if ((place & wordMask) >= words[place >> Recorded::wordBits]) return false;
    const std::size_t sites = program().sites().size();
    const std::size_t shapes = m_picture.shapes.size();
    std::uint32_t writes = 0;
    for (const Recorded::Visit& visit : m_visits) {
        if (visit.site >= sites || visit.writes < writes || visit.shapes > shapes) return false;
        writes = visit.writes;
    }
    return writes <= m_places.size() && m_places.size() == m_flips.size();
}

int StepLog::crashStep() const {
    if (!m_hasCrashed || m_owners.empty()) return -1;
    return m_owners.back();
}

int StepLog::firstToRun(const std::vector<int>& statements) const {
    for (std::size_t visit = 0; visit < m_visits.size(); visit++)
        if (std::ranges::count(statements, program().sites()[m_visits[visit].site].statement) > 0)
            return m_owners[visit];
    return -1;
}

QString StepLog::functionName(int step) const {
    const Call& call = m_calls[std::size_t((*this)[step].call)];
    return QString::fromStdString(program().functions()[std::size_t(call.function)].name);
}

std::vector<int> StepLog::chain(int step) const {
    std::vector<int> steps;
    for (; step >= 0; step = callerOf(step)) steps.push_back(step);
    return steps;
}

int StepLog::shapeCount(int step, When when) const {
    const std::uint32_t visit =
        when == When::Before ? (*this)[step].firstVisit : (*this)[step].endVisit;
    return int(visit < m_visits.size() ? m_visits[visit].shapes : m_picture.shapes.size());
}

std::size_t StepLog::writesBefore(std::uint32_t visit) const {
    return visit < m_visits.size() ? m_visits[visit].writes : m_places.size();
}

SharedMemory StepLog::memoryAt(std::uint32_t visit) const {
    const std::size_t wanted = writesBefore(visit);
    std::array<char*, 16> regions{};
    for (std::size_t i = std::min(wanted, m_writesDone); i < std::max(wanted, m_writesDone); i++) {
        const std::uint32_t region = m_places[i] >> Recorded::wordBits;
        if (!regions[region]) regions[region] = m_memory.regions[region].bytes.data();
        char* place = regions[region] + std::size_t(m_places[i] & wordMask) * 8;
        std::uint64_t word = 0;
        std::memcpy(&word, place, 8);
        word ^= m_flips[i];
        std::memcpy(place, &word, 8);
    }
    m_writesDone = wanted;
    return std::make_shared<const Memory>(m_memory);
}

std::uint64_t StepLog::frameOf(const Step& step) const {
    return m_stackTop - m_visits[step.firstVisit].frame;
}

/// A line that never finished may not have given its variable a value.
bool StepLog::isBornIn(const Variable& local, const Step& step) const {
    if (local.line < step.line || local.line > program().statements()[step.statement].lastLine ||
        local.home == Variable::Home::Library || step.endVisit >= m_visits.size())
        return false;
    const Recorded::Visit& first = m_visits[step.firstVisit];
    if (program().isAlive(local, first.site)) return false;
    for (std::uint32_t visit = step.firstVisit + 1; visit <= step.endVisit; visit++)
        if (m_visits[visit].frame == first.frame && program().isAlive(local, m_visits[visit].site))
            return true;
    return false;
}

std::vector<const Variable*> StepLog::localsOf(const Step& step, bool orBorn) const {
    const Call& call = m_calls[std::size_t(step.call)];
    std::vector<const Variable*> locals;
    for (const Variable& local : program().functions()[std::size_t(call.function)].variables)
        if (program().isAlive(local, m_visits[step.firstVisit].site) ||
            (orBorn && isBornIn(local, step)))
            locals.push_back(&local);
    return locals;
}

Scope StepLog::scope(int step, When when) const {
    const Step& at = (*this)[step];
    const bool isAfter = when == When::After;
    return {memoryAt(isAfter ? at.endVisit : at.firstVisit), frameOf(at), localsOf(at, isAfter)};
}

} // namespace palanca::trace
