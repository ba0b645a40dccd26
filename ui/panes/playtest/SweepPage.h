#pragma once

#include "panes/playtest/CurvePage.h"

namespace palanca {

/// The game's measure across the chosen constant's slider. It starts as soon as it is in sight.
class SweepPage : public CurvePage {
    Q_OBJECT

public:
    SweepPage(LivePlaytest& playtest, ConstantChooser& chooser, QWidget* parent);

    QString title() const override { return tr("Sweep"); }
    void refresh() override;
    bool isBusy() const override { return m_sweep.isBusy(); }

private:
    void discard() override;

    Sweep m_sweep{Playtest::spareCores()};
    Failure m_failure;
    QLabel* m_note;
};

} // namespace palanca
