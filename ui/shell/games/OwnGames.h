#pragma once

#include "content/starter/OwnGameList.h"
#include "studio/OpenGame.h"

#include <QPointer>

namespace palanca {

class Actions;
class CourseFolder;
class GameCard;
class GamePicker;
class NoticeBar;
class WorkKeeper;

/// The window's part in making, renaming and removing the learner's games.
class OwnGames : public QObject {
    Q_OBJECT

public:
    OwnGames(Workspace& workspace, Actions& actions, NoticeBar& notices, WorkKeeper& keeper,
             QWidget* window);

    /// The File menu's entries are about this game until it is closed.
    void watch(OpenGame& game);
    /// With the games as they are now.
    void fill(GamePicker& picker);
    /// Makes the open chapter's code a game of the learner's own.
    void takeChapter();
    void forgetCourse(const CourseFolder& course);

signals:
    void openWanted(const palanca::GameFolder& game);
    /// It has been saved, and must be closed at once.
    void closeWanted();
    void pickerWanted();

private:
    void addMenu(GameCard& card);
    void followWorkspace();
    void editInPlace(bool inPlace);
    bool confirmEditingInPlace(const GameFolder& game);
    void create();
    /// The game as it is afterwards; nothing if it was left alone.
    std::optional<GameFolder> rename(const GameFolder& game);
    void trash(const GameFolder& game);
    bool release(const GameFolder& game);
    void report(const Failure& failure);

    Workspace& m_workspace;
    OwnGameList m_shelf;
    Actions& m_actions;
    NoticeBar& m_notices;
    WorkKeeper& m_keeper;
    QWidget* m_window;
    QPointer<OpenGame> m_game;
};

} // namespace palanca
