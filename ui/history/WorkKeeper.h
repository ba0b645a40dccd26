#pragma once

#include "studio/OpenGame.h"

#include <QPointer>

namespace palanca {

class Actions;
class NoticeBar;

/// The window's part in never losing work: it says when saving fails or another program has been
/// at the file, offers a way out, and opens the history.
class WorkKeeper : public QObject {
    Q_OBJECT

public:
    WorkKeeper(Workspace& workspace, Actions& actions, NoticeBar& notices, QWidget* window);

    /// Until that game is closed.
    void watch(OpenGame& game);
    /// Saves the open game. If that fails, false unless the learner chooses to let the work go.
    bool mayLeaveGame();

private:
    void chooseAnotherFolder();
    void showHistory();

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QWidget* m_window;
    QPointer<OpenGame> m_game;
};

} // namespace palanca
