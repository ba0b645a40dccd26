#pragma once

#include "course/setwork/AssignedWork.h"
#include "system/Background.h"

namespace palanca {

class Actions;
class NoticeBar;

/// The window's part in work that is set: making an assignment, checking a lesson for it, opening
/// one, and reading the marks that come back.
class Homework : public QObject {
    Q_OBJECT

public:
    Homework(Workspace& workspace, Actions& actions, NoticeBar& notices, QWidget* window);

    /// By its name: an assignment, or a learner's marks.
    static bool canOpen(const QString& path);
    void openFile(const QString& path);
    /// Just before the game opens, so that its pages have the assignment's rule on solutions.
    void prepare(const GameFolder& game);
    /// Just after.
    void remindOf(const GameFolder& game);

signals:
    void gameWanted(const palanca::GameFolder& game);

private:
    void chooseFile();
    void take(const SetWork& work);
    void ruleOnOpenGame();
    void showAssigned();
    void showOwnGames();
    void makeAssignment();
    void say(const QString& text);

    Workspace& m_workspace;
    Actions& m_actions;
    NoticeBar& m_notices;
    QWidget* m_window;
    std::optional<GameFolder> m_game; ///< the one that was opened last
    Background m_background;
};

} // namespace palanca
