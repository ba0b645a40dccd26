#pragma once

#include "panes/playtest/PlaytestPage.h"
#include "studio/LiveSearch.h"

class QLabel;
class QPushButton;
class QToolButton;

namespace palanca {

class Sketch;

/// "Can it be won?" and "Can it be broken?", and the answer to the one that was asked last.
class SearchPage : public PlaytestPage {
    Q_OBJECT

public:
    SearchPage(OpenGame& game, LivePlaytest& playtest, QWidget* parent);

    QString title() const override { return tr("Questions"); }
    QString hint() const override;
    void refresh() override;

    void setActive(bool active);
    /// Shades where the player got to, while no win is known.
    void drawReach(Sketch& sketch) const;

signals:
    void playbackWanted();
    /// The game does not say what a win is.
    void goalWanted();

private:
    void ask(LiveSearch& search);
    const Solution* reach() const;

    OpenGame& m_game;
    LiveSearch m_win;
    LiveSearch m_break;
    LiveSearch* m_asked = &m_win;
    QPushButton* m_askWin;
    QPushButton* m_askBreak;
    QLabel* m_answer;
    QToolButton* m_next;
};

} // namespace palanca
