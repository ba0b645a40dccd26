#pragma once

#include "content/workspace/Workspace.h"
#include "system/Languages.h"

#include <QWidget>

class QStackedWidget;

namespace palanca {

class Actions;
class Homework;
class Classroom;
class Devices;
class GamePicker;
class NoticeBar;
class OwnGames;
class TopBar;
class Workbench;
class WorkKeeper;

/// The picker or one game's workbench, under the top bar.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, Translator& translator);
    ~MainWindow() override;

    /// Unless a game is open already, goes back to the game that was open last, or shows the
    /// picker.
    void resume();
    /// The only way to a running game. One from elsewhere waits until the user agrees.
    void openGame(const GameFolder& folder);
    /// A game or a course, by its id or its path.
    void openAnew(const QString& reference);
    /// A hand-in, an assignment or marks.
    void openFile(const QString& path);
    NoticeBar& notices() { return *m_notices; }

signals:
    /// Someone else wants the computer.
    void learnerLeaves();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void connectActions();
    void connectOwnGames();
    void showPicker();
    void showWorkbench();
    void chooseFolder();
    void setGameAlone(bool alone);
    void placeNotices();
    void showKeyboardOwner();
    void showTitle();
    void showHelp(const QString& name, QAction* action);
    void showAbout();
    bool isInGame() const;

    Workspace& m_workspace;
    Actions* m_actions;
    Devices* m_devices;
    TopBar* m_topBar;
    NoticeBar* m_notices;
    WorkKeeper* m_keeper;
    Classroom* m_classroom;
    Homework* m_homework;
    OwnGames* m_ownGames;
    QStackedWidget* m_pages;
    GamePicker* m_picker = nullptr;
    Workbench* m_workbench = nullptr;
};

} // namespace palanca
