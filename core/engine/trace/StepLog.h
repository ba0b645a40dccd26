#pragma once

#include "engine/trace/Changes.h"
#include "engine/trace/Scope.h"

namespace palanca::trace {

/// One running of one line. Steps, calls and turns are known by their places in their log, and -1
/// is none.
struct Step {
    int line = 0;  ///< the first, of a statement that takes several
    int depth = 0; ///< 0 in `update`, `inspect` or `draw` itself
    int call = -1;
    int turn = -1;               ///< of the innermost loop around it in its call
    int next = -1;               ///< in the same call
    int previous = -1;           ///< likewise
    std::optional<bool> truth{}; ///< of the line's first condition
    int statement = 0;
    std::uint32_t firstVisit = 0;
    std::uint32_t endVisit = 0; ///< at which its own call moves on
};

/// One call of one of the game's functions.
struct Call {
    int function = 0;
    int caller = -1; ///< a step
    int firstStep = 0;
};

/// One turn of a loop. The test that ends a loop counts as a last, short one.
struct Turn {
    int loop = 0; ///< a statement
    int outer = -1;
    int firstStep = 0;
    int previous = -1;
    int next = -1;
};

/// What one part of one tick did, line by line. Any step can be looked at, in any order.
class StepLog {
public:
    enum class When { Before, After };

    /// Null if the record makes no sense.
    static std::shared_ptr<const StepLog> make(const SharedProgram& program, const Recorded& record,
                                               Language language);

    const Program& program() const { return *m_memory.program; }
    int size() const { return int(m_steps.size()); }
    const Step& operator[](int step) const { return m_steps.at(std::size_t(step)); }
    const std::vector<Call>& calls() const { return m_calls; }
    const std::vector<Turn>& turns() const { return m_turns; }
    /// It went on past the limit of a record, and these are only its first steps.
    bool isCut() const { return m_isCut; }
    /// The game stopped in it: at crashStep(), unless it is cut.
    bool hasCrashed() const { return m_hasCrashed; }
    int crashStep() const;

    QString functionName(int step) const;
    int callerOf(int step) const { return m_calls[std::size_t((*this)[step].call)].caller; }
    /// The step, the one that called its function, and so on outwards.
    std::vector<int> chain(int step) const;

    /// What can be named at that line, just before it runs or just after.
    Scope scope(int step, When when = When::Before) const;
    /// What the line itself did, and not the game's functions that it called: under the names that
    /// its function has for them, and no more than `most`.
    std::vector<Change> changes(int step, std::size_t most = 50) const;
    /// The step in which one of these statements first ran.
    int firstToRun(const std::vector<int>& statements) const;
    /// The last step before `end` that changed this value of `Game` or of a global.
    int lastToChange(const QString& path, int end) const;

    /// All that `draw` drew, and how many of its shapes there were at a step.
    const DrawList& picture() const { return m_picture; }
    int shapeCount(int step, When when) const;

private:
    friend class StepFinder;
    explicit StepLog(Memory memory) : m_memory(std::move(memory)) {}

    bool isSound() const;
    std::size_t writesBefore(std::uint32_t visit) const;
    SharedMemory memoryAt(std::uint32_t visit) const;
    std::uint64_t frameOf(const Step& step) const;
    /// Those that had a value before the step, or with `orBorn` after it.
    std::vector<const Variable*> localsOf(const Step& step, bool orBorn) const;
    bool isBornIn(const Variable& local, const Step& step) const;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> stretchesOf(int step) const;

    std::vector<Recorded::Visit> m_visits;
    std::vector<std::uint32_t> m_places;
    std::vector<std::uint64_t> m_flips;
    std::uint64_t m_stackTop = 0;
    DrawList m_picture;
    bool m_isCut = false;
    bool m_hasCrashed = false;

    std::vector<Step> m_steps;
    std::vector<Call> m_calls;
    std::vector<Turn> m_turns;
    std::vector<int> m_owners; ///< the step that was running from each visit to the next

    /// It is wound to wherever it was last wanted.
    mutable Memory m_memory;
    mutable std::size_t m_writesDone = 0;
};

using SharedStepLog = std::shared_ptr<const StepLog>;

} // namespace palanca::trace
