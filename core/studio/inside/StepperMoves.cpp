// The half of Stepper that moves the cursor.

#include "studio/inside/LineMap.h"
#include "studio/inside/Stepper.h"
#include "syntax/source/LiveCopy.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr std::size_t mostWaitingMoves = 4; // a held key must not run on long after it is let go

/// The next step of its call, or of the nearest caller that has one; -1 at the end.
int stepAfterCalls(const trace::StepLog& log, int step) {
    while (step >= 0 && log[step].next < 0) step = log.callerOf(step);
    return step < 0 ? -1 : log[step].next;
}

int sameStepAs(const trace::StepLog& log, int line, int occurrence) {
    int found = -1;
    for (int step = 0; step < log.size() && occurrence >= 0; step++) {
        if (log[step].line != line) continue;
        found = step;
        occurrence--;
    }
    return found;
}

} // namespace

void Stepper::move(Move move) {
    setActive(true);
    m_session.pause();
    if (m_moves.size() < mostWaitingMoves) m_moves.push_back(move);
    refresh();
}

void Stepper::setCursor(std::optional<Cursor> cursor) {
    const trace::SharedStepLog steps = cursor ? log(cursor->part) : nullptr;
    m_cursor = steps && cursor->step >= 0 && cursor->step < steps->size() ? cursor : std::nullopt;
    m_goal.reset();
    m_moves.clear();
    settle();
}

void Stepper::goToStatements(Tick tick, std::vector<int> statements) {
    aim({.kind = Goal::Kind::Statements, .tick = tick, .statements = std::move(statements)});
    refresh();
}

void Stepper::goToChange(Tick tick, const QString& path) {
    aim({.kind = Goal::Kind::Change, .tick = tick, .path = path});
    refresh();
}

void Stepper::aim(Goal goal) {
    setActive(true);
    m_goal = std::move(goal);
    const std::optional<Fault>& fault = m_session.fault();
    m_hasLeftFault = fault && m_goal->tick < fault->tick;
    if (m_isShowing && m_goal->tick == tick() && !m_session.isBusy()) return;
    if (m_goal->tick <= m_session.end())
        m_session.seek(m_goal->tick);
    else if (!fault)
        m_session.step();
    QMetaObject::invokeMethod(this, &Stepper::refresh, Qt::QueuedConnection);
}

void Stepper::settle() {
    while (m_isShowing && (!m_goal || m_goal->tick == tick())) {
        if (m_goal) {
            if (!reachGoal()) break;
        } else if (!m_moves.empty()) {
            const Move next = m_moves.front();
            m_moves.pop_front();
            makeMove(next);
        } else {
            break;
        }
    }
    fetchNext();
    emit changed();
}

void Stepper::makeMove(Move move) {
    const bool isForwards = move < Move::Back;
    const Goal::Kind entry = isForwards           ? Goal::Kind::First
                             : move == Move::Back ? Goal::Kind::Last
                                                  : Goal::Kind::LastOuter;
    if (!m_cursor) {
        m_goal = Goal{entry, tick()};
        return;
    }
    const trace::StepLog& steps = *log(m_cursor->part);
    const int from = m_cursor->step;
    const int caller = steps.callerOf(from);
    int to = caller;
    if (move == Move::Into) to = from + 1 < steps.size() ? from + 1 : -1;
    if (move == Move::Over) to = stepAfterCalls(steps, from);
    if (move == Move::Out) to = stepAfterCalls(steps, caller);
    if (move == Move::Back) to = from - 1;
    if (move == Move::BackOver && steps[from].previous >= 0) to = steps[from].previous;
    if (to >= 0)
        m_cursor->step = to;
    else if (!isForwards || !steps.hasCrashed())
        leave(entry, m_cursor->part);
}

/// For the part after this one or before it. At the ends of the run, the cursor stays.
void Stepper::leave(Goal::Kind kind, Part part) {
    const bool isForwards = kind == Goal::Kind::First;
    m_goal.reset();
    if (part != (isForwards ? Part::Draw : Part::Update))
        m_goal = Goal{kind, tick(), Part(int(part) + (isForwards ? 1 : -1))};
    else if (isForwards && !(m_session.fault() && m_session.fault()->tick <= tick()))
        aim({kind, tick() + 1, Part::Update});
    else if (!isForwards && tick() > 0)
        aim({kind, tick() - 1, Part::Draw});
}

/// False while it has to wait for a log.
bool Stepper::reachGoal() {
    const Goal goal = *m_goal;
    if (reaches(goal.part) && !isKnown(goal.part)) return false;
    const trace::SharedStepLog steps = log(goal.part);
    // A record that is cut ends inside an endless loop, but short of any other crash.
    const bool isEndless = m_session.fault() && m_session.fault()->kind == Fault::Kind::EndlessLoop;
    const bool isBeyond = steps && steps->isCut() && goal.kind == Goal::Kind::Crash && !isEndless;
    const int step = steps && !isBeyond ? stepFor(goal, *steps) : -1;
    m_goal.reset();
    if (step >= 0) {
        m_cursor = Cursor{goal.part, step};
    } else if (goal.kind <= Goal::Kind::LastOuter) {
        // A game in which no line ever runs must not be played on for ever.
        const bool mayGoOn = goal.kind != Goal::Kind::First || goal.part != Part::Draw || m_cursor;
        if (steps && !steps->hasCrashed() && mayGoOn) leave(goal.kind, goal.part);
    } else if (goal.kind != Goal::Kind::Change && goal.kind != Goal::Kind::Same &&
               goal.part != Part::Draw) {
        m_goal = goal;
        m_goal->part = Part(int(goal.part) + 1);
    }
    return true;
}

int Stepper::stepFor(const Goal& goal, const trace::StepLog& log) {
    if (log.size() == 0) return -1;
    switch (goal.kind) {
    case Goal::Kind::First: return 0;
    case Goal::Kind::Last: return log.size() - 1;
    case Goal::Kind::LastOuter: return log.chain(log.size() - 1).back();
    case Goal::Kind::Statements: return log.firstToRun(goal.statements);
    case Goal::Kind::Change: return log.lastToChange(goal.path, log.size());
    case Goal::Kind::Crash: return log.crashStep();
    case Goal::Kind::Same: break;
    }
    const int moved = LineMap(sourcePartOf(goal.compiled.toStdString()),
                              sourcePartOf(log.program().library().text.toStdString()))
                          .toEdited(goal.line);
    return sameStepAs(log, moved != 0 ? moved : goal.line, goal.occurrence);
}

} // namespace palanca
