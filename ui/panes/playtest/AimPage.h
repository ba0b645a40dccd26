#pragma once

#include "engine/playtest/Aim.h"
#include "panes/playtest/CurvePage.h"

class QPushButton;

namespace palanca {

/// Takes a goal, and finds the value of the chosen constant that meets it.
class AimPage : public CurvePage {
    Q_OBJECT

public:
    AimPage(LivePlaytest& playtest, ConstantChooser& chooser, QWidget* parent);

    QString title() const override { return tr("Aim"); }
    void refresh() override;
    bool isBusy() const override { return m_aim.isBusy(); }

private:
    void layOut();
    void discard() override;
    Measure measure() const { return Measure(m_measure->currentIndex()); }
    void suggestTarget();
    Result<Goal> typedGoal() const;
    void startOrStop();
    QString note() const;
    std::optional<double> answer() const;

    Aim m_aim{Playtest::spareCores()};
    std::optional<Goal> m_goal; ///< of the aim under way or finished
    Failure m_failure;
    bool m_wasRefused = false;
    bool m_hasDefault = false;
    bool m_wantsSuggestion = true;

    QComboBox* m_measure;
    QLineEdit* m_target;
    QLabel* m_unit;
    QPushButton* m_find;
    QPushButton* m_use;
    QLabel* m_note;
};

} // namespace palanca
