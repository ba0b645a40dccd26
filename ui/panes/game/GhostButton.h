#pragma once

#include "panes/game/GamePane.h"
#include "studio/Ghosts.h"

#include <QToolButton>

namespace palanca {

/// Draws the ghosts over a paused game, and lets the learner pick what they follow.
class GhostButton : public QToolButton {
    Q_OBJECT

public:
    /// It takes its place in the pane's bar.
    GhostButton(OpenGame& game, GamePane& pane, Actions& actions);

    /// The name of a kind of box; empty for the protagonist, and nothing for no ghosts.
    void follow(std::optional<std::string> kind);
    const Ghosts& ghosts() const { return m_ghosts; }

private:
    void fillMenu();
    void showState();
    void draw(Sketch& sketch) const;
    void drawLegend(Sketch& sketch) const;
    /// The present ghost's line, then the old one's. Empty while there is nothing to compare.
    QStringList legend() const;

    OpenGame& m_game;
    GamePane& m_pane;
    Actions& m_actions;
    Ghosts m_ghosts;
    std::optional<std::string> m_kind = std::string();
    bool m_wasAskedFor = false; ///< from its menu
};

} // namespace palanca
