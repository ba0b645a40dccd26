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
    /// These three save, and if that fails are false unless the learner chooses to go on anyway.
    /// Only the code is lost with its game: all else waits in the workspace.
    bool mayLeaveGame();
    bool mayLeaveWorkspace();
    /// Before the files are read or moved.
    bool mayUseFiles();

private:
    bool saveCode();
    bool saveAll();
    bool insistOn(bool (WorkKeeper::*save)(), const QString& goOn);
    void tellFailure(const Failure& failure);
    void chooseAnotherFolder();
    void showHistory();

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QWidget* m_window;
    QPointer<OpenGame> m_game;
};

} // namespace palanca
