#include "engine/trace/Turns.h"

#include <set>

namespace palanca::trace {
namespace {

const Turn& turnAt(const StepLog& log, int turn) { return log.turns()[std::size_t(turn)]; }

bool onlyEndsLoop(const StepLog& log, int turn) {
    const Turn& last = turnAt(log, turn);
    const Step& test = log[last.firstStep];
    if (last.next >= 0 || test.statement != last.loop) return false;
    return test.truth == false;
}

void addStepsOfCall(const StepLog& log, int anchor, std::map<int, int>& steps) {
    std::set<int> chosenTurns{-1};
    std::set<int> settledLoops;
    for (int turn = log[anchor].turn; turn >= 0; turn = turnAt(log, turn).outer) {
        chosenTurns.insert(turn);
        settledLoops.insert(turnAt(log, turn).loop);
    }
    // Any other loop shows its first turn.
    const auto isChosen = [&](const auto& self, int turn) -> bool {
        if (chosenTurns.contains(turn)) return true;
        const Turn& other = turnAt(log, turn);
        return other.previous < 0 && !settledLoops.contains(other.loop) && self(self, other.outer);
    };
    steps[log[anchor].line] = anchor;
    for (int step = log.calls()[std::size_t(log[anchor].call)].firstStep; step >= 0;
         step = log[step].next)
        if (isChosen(isChosen, log[step].turn)) steps.emplace(log[step].line, step);
}

} // namespace

Choices turnsAround(const StepLog& log, int step) {
    Choices choices;
    int turn = log[step].turn;
    for (; turn >= 0 && turnAt(log, turn).previous >= 0; choices.present++)
        turn = turnAt(log, turn).previous;
    for (; turn >= 0 && !onlyEndsLoop(log, turn); turn = turnAt(log, turn).next)
        choices.firstSteps.push_back(turnAt(log, turn).firstStep);
    return choices;
}

Choices callsAround(const StepLog& log, int step) {
    Choices choices;
    const Call& own = log.calls()[std::size_t(log[step].call)];
    for (const Call& call : log.calls()) {
        if (&call == &own) choices.present = int(choices.firstSteps.size());
        if (call.function == own.function) choices.firstSteps.push_back(call.firstStep);
    }
    return choices;
}

std::map<int, int> stepsInView(const StepLog& log, int focus) {
    if (log.size() == 0) return {};
    const Step& at = log[focus];
    const int since =
        at.turn >= 0 ? turnAt(log, at.turn).firstStep : log.calls()[std::size_t(at.call)].firstStep;
    // Of each function, its first call since then, or else its last.
    std::vector<int> anchors(log.program().functions().size(), -1);
    for (const Call& call : log.calls())
        if (int& anchor = anchors[std::size_t(call.function)]; anchor < since)
            anchor = call.firstStep;
    const std::vector<int> chain = log.chain(focus);
    for (auto step = chain.rbegin(); step != chain.rend(); ++step)
        anchors[std::size_t(log.calls()[std::size_t(log[*step].call)].function)] = *step;

    std::map<int, int> steps;
    for (const int anchor : anchors)
        if (anchor >= 0) addStepsOfCall(log, anchor, steps);
    steps[at.line] = focus;
    return steps;
}

} // namespace palanca::trace
