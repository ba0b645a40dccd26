#pragma once

#include "engine/trace/Program.h"

#include <QString>

#include <optional>

namespace palanca::trace {

/// Both ends included.
struct TickRange {
    Tick first = 0;
    Tick last = 0;
    bool operator==(const TickRange&) const = default;
};

/// Why a line has not run.
struct Hindrance {
    enum class Kind {
        NeverTrue,   ///< it is inside that `if` or loop
        AlwaysTrue,  ///< it is in that `else`, or after what that condition always left by
        NoSuchCase,  ///< that `switch` never chose it
        NeverCalled, ///< nothing calls its function; `line` is that function's first statement
        NotReached,  ///< the code before it always stopped at `line`
    };
    Kind kind = Kind::NotReached;
    int line = 0;
    QString code; ///< the condition, or the function's name
};

/// In which ticks of a run each statement ran.
class LineIndex {
public:
    explicit LineIndex(SharedProgram program);

    /// The last tick whose `update` is known, and the last whose `inspect` and `draw` are too.
    Tick updatesUpTo() const { return std::max(m_updates.upTo, m_whole.upTo); }
    Tick looksUpTo() const { return m_whole.upTo; }

    /// Takes what follows on from what it has, and ignores the rest.
    void add(const Cover& asked, const Covered& answer);
    void forgetFrom(Tick tick);

    bool hasRun(int statement) const;
    /// In order, and apart from each other.
    std::vector<TickRange> ticksOf(const std::vector<int>& statements) const;
    /// Nothing if it has run.
    std::optional<Hindrance> hindranceOf(int statement) const { return hindranceOf(statement, 0); }

private:
    struct Layer {
        Tick upTo = -1;
        std::vector<std::vector<TickRange>> ticks; ///< by statement
    };

    std::optional<Hindrance> hindranceOf(int statement, int depth) const;
    Hindrance hindranceOfCallers(int statement, int depth) const;
    Hindrance hindranceAt(int statement, Hindrance::Kind kind) const;

    SharedProgram m_program;
    Layer m_updates;
    Layer m_whole;
};

} // namespace palanca::trace
