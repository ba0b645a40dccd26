#pragma once

#include "panes/playtest/Figures.h"
#include "panes/playtest/PlaytestPage.h"
#include "panes/playtest/Plot.h"

namespace palanca {

/// A plot of the latest playtest with its figures, beside the original's. A click opens a run.
class ResultPage : public PlaytestPage {
    Q_OBJECT

public:
    enum class Kind { Survival, Scores, Losses };

    ResultPage(Kind kind, LivePlaytest& playtest, QWidget* parent);

    QString title() const override;
    void refresh() override;

private:
    void showSurvival(const Summary& own, const Summary& original);
    void showScores(const Summary& own, const Summary& original);
    void showLosses(const Summary& own, const Summary& original);
    void showFigures(const std::vector<Figures::Row>& rows);

    Kind m_kind;
    Plot* m_plot;
    Figures* m_figures;
};

} // namespace palanca
