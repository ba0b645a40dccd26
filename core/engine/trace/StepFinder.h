#pragma once

#include "engine/trace/StepLog.h"

namespace palanca::trace {

/// Fills in a log's steps, calls and turns from its visits to the hook.
class StepFinder {
public:
    explicit StepFinder(StepLog& log);
    void findAll();

private:
    struct OpenCall {
        int call = 0;
        std::uint32_t frame = 0;
        int step = -1;
        int statement = -1; ///< of its last visit
        std::uint32_t address = 0;
        int condition = -1; ///< the statement whose truth its step is waiting for
    };

    void visit(std::uint32_t index);
    void close(std::uint32_t visit);
    void settleTruth(OpenCall& open, int statement, bool isNewStep);
    bool startsStep(const OpenCall& open, std::uint32_t site) const;
    void addStep(OpenCall& open, std::uint32_t visit);
    int turnOf(const OpenCall& open, const Site& site);
    int addTurn(int loop, int outer, int previous);
    int enterLoops(int statement, int outer);
    Step& step(int index) { return m_log.m_steps[std::size_t(index)]; }
    Turn& turn(int index) { return m_log.m_turns[std::size_t(index)]; }

    StepLog& m_log;
    const Program& m_program;
    const Statements& m_statements;
    std::vector<OpenCall> m_open;
};

} // namespace palanca::trace
