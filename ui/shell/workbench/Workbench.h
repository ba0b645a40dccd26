#pragma once

#include "kit/actions/NoticeBar.h"
#include "panes/code/CodePane.h"
#include "panes/lesson/LessonPane.h"
#include "panes/tuning/TuningPanel.h"
#include "panes/watch/WatchPanel.h"
#include "shell/workbench/Panes.h"
#include "shell/workbench/ToolTabs.h"

namespace palanca {

class RecipeDrawer;

/// The panes of one open game. It only connects them.
class Workbench : public QWidget {
    Q_OBJECT

public:
    Workbench(std::unique_ptr<OpenGame> game, Workspace& workspace, Actions& actions,
              NoticeBar& notices, QWidget* parent);
    ~Workbench() override;

    OpenGame& game() { return *m_game; }
    Viewport& viewport() { return m_gamePane->viewport(); }
    CodeEditor& editor() { return m_code->editor(); }
    LessonPane& lesson() { return *m_lesson; }
    void showGameAlone(bool alone);

private:
    void connectReading();
    void connectTuning();
    void connectArt();
    void connectSharing();
    void connectTime();
    void connectInside();
    void connectBots();
    void connectUndo();
    void connectTouch();
    void connectKeyboard();

    std::unique_ptr<OpenGame> m_game;
    Workspace& m_workspace;
    Actions& m_actions;
    NoticeBar& m_notices;
    Panes* m_panes;
    GamePane* m_gamePane;
    ToolTabs* m_tools;
    TuningPanel* m_tuning;
    WatchPanel* m_watch;
    CodePane* m_code;
    RecipeDrawer* m_drawer;
    LessonPane* m_lesson;
};

} // namespace palanca
