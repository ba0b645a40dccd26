#pragma once

#include "studio/inside/Stepper.h"

namespace palanca {

/// What there is to say about each line in the paused tick, as a stepper had it at one instant.
class TickReading {
    Q_DECLARE_TR_FUNCTIONS(TickReading)

public:
    /// Among the turns of a loop, or the calls of a function.
    struct Chooser {
        trace::Part part = trace::Part::Update;
        trace::Choices choices;
        bool isLoop = false;

        /// `2/3`.
        QString text() const;
        /// Nothing past either end.
        std::optional<Stepper::Cursor> neighbour(bool isNext) const;
    };

    TickReading() = default;
    /// `source` is that of the running code.
    TickReading(const Stepper& stepper, const std::string& source);

    bool isEmpty() const { return m_steps.empty(); }
    /// Its truth and then its changes; `briefly`, with only the ends of their names.
    QStringList deedsOf(int line, bool briefly = false) const;
    /// The one that goes beside a loop's head, or a function's.
    const Chooser* chooserOn(int line) const;
    /// That, or else the innermost one that the line is under.
    const Chooser* chooserFor(int line) const;
    /// `speedY: 0 → -720` for the name at that column of a line's text, with what leads up to it.
    /// Empty if it has no value there.
    QString valueAt(int line, const QString& text, qsizetype column) const;

private:
    using When = trace::StepLog::When;
    struct Deeds {
        QStringList whole;
        QStringList brief;
    };

    const trace::StepLog& logOf(Stepper::Cursor at) const { return *m_logs.at(at.part); }
    void addLoop(Stepper::Cursor at);
    void addFunction(Stepper::Cursor at, const QStringList& source);
    QString valueOf(const QString& path, int line) const;
    std::optional<trace::Value> valueBesideSteps(const QString& path, int line) const;

    std::map<trace::Part, trace::SharedStepLog> m_logs;
    std::map<int, Stepper::Cursor> m_steps;
    std::map<int, Stepper::Cursor> m_heads; ///< by a function's first line: its call's first step
    std::map<int, Chooser> m_choosers;
    mutable std::map<int, Deeds> m_deeds; ///< only the lines in sight are worked out
};

} // namespace palanca
