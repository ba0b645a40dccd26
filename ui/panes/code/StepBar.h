#pragma once

#include "kit/look/Widgets.h"
#include "studio/inside/Stepper.h"

#include <array>

namespace palanca {

class Actions;

/// The buttons that step through a paused tick, and the chain of calls that led to the step.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(Tracer& tracer, Stepper& stepper, Actions& actions, QWidget* parent);

    /// `deeds` are those of the cursor's line, which is `line` in the editor.
    void showStep(int line, const QStringList& deeds);
    /// The functions on show, outermost first.
    QStringList chain() const;

signals:
    void callerChosen(palanca::Stepper::Cursor step);

private:
    void showChain();
    QString status(int line, const QStringList& deeds) const;

    Tracer& m_tracer;
    Stepper& m_stepper;
    Actions& m_actions;
    std::array<QToolButton*, 4> m_calls{};
    std::vector<Stepper::Cursor> m_callSteps;
    ElidedLabel* m_status;
    QLabel* m_notice;
};

} // namespace palanca
