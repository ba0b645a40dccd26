#pragma once

#include "game/Viewport.h"
#include "studio/OpenGame.h"

namespace palanca {

class Actions;

/// The viewport, with the bar that plays and pauses it.
class GamePane : public QWidget {
    Q_OBJECT

public:
    GamePane(OpenGame& game, Actions& actions, QWidget* parent);

    Viewport& viewport() { return *m_viewport; }
    /// The height at which the game fills this width with no bars.
    int fittingHeight(int width) const;
    /// Nothing but the game, for full screen.
    void setBare(bool bare);

signals:
    void shapeChanged();

private:
    QWidget* makeBar(Actions& actions);
    void drawStatus(Sketch& sketch) const;

    OpenGame& m_game;
    Viewport* m_viewport;
    QWidget* m_bar;
    Point m_screen;
    bool m_bare = false;
};

} // namespace palanca
