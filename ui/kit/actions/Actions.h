#pragma once

#include <QAction>

namespace palanca {

/// Everything that the menus and the buttons can ask for. Each pane connects to its own, and the
/// connections end with it.
class Actions : public QObject {
    Q_OBJECT

public:
    /// Their shortcuts work anywhere in `window`, even while its menus are hidden.
    explicit Actions(QWidget* window);

    /// Most of them need an open game.
    void setGameOpen(bool open);
    void showPlaying(bool playing);

signals:
    /// `apiHelp`, at the entry with this ApiName::usage.
    void apiEntryWanted(const QString& usage);

private:
    enum Scope { Always, InGame };
    QAction* make(Scope scope, const char* text, const QList<QKeySequence>& shortcuts = {},
                  const char* icon = nullptr);
    QAction* makeSwitch(const char* text, const QList<QKeySequence>& shortcuts = {});
    void retranslate();

    struct Entry {
        QAction* action;
        const char* text;
    };
    QWidget* m_window;
    QActionGroup* m_inGame;
    std::vector<Entry> m_entries;

public:
    QAction* const chooseGame =
        make(Always, QT_TR_NOOP("Choose a game"), {Qt::CTRL | Qt::Key_G}, "games");
    QAction* const newGame = make(Always, QT_TR_NOOP("New game…"), {QKeySequence::New});
    QAction* const renameGame = make(InGame, QT_TR_NOOP("Rename the game…"));
    QAction* const trashGame = make(InGame, QT_TR_NOOP("Move the game to the trash…"));
    QAction* const editFolder = make(InGame, QT_TR_NOOP("Edit the folder itself, as its author"));
    QAction* const openFolder =
        make(Always, QT_TR_NOOP("Open a game's folder…"), {QKeySequence::Open});
    QAction* const openSetWork = make(Always, QT_TR_NOOP("Open an assignment or marks…"));
    QAction* const save = make(InGame, QT_TR_NOOP("Save now"), {QKeySequence::Save});
    QAction* const history =
        make(InGame, QT_TR_NOOP("History…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H});
    QAction* const saveRecording = make(InGame, QT_TR_NOOP("Save recording…"));
    QAction* const openRecording = make(InGame, QT_TR_NOOP("Open recording…"));
    QAction* const addFiles = make(InGame, QT_TR_NOOP("Add pictures or sounds…"));
    QAction* const saveScreenshot = make(InGame, QT_TR_NOOP("Save a screenshot"), {Qt::Key_F12});
    QAction* const saveGif =
        make(InGame, QT_TR_NOOP("Save the last ten seconds as a GIF"), {Qt::SHIFT | Qt::Key_F12});
    QAction* const share = make(InGame, QT_TR_NOOP("Share as a web page…"));
    QAction* const makeSite = make(Always, QT_TR_NOOP("Make a web site…"));
    QAction* const assignments = make(Always, QT_TR_NOOP("My assignments…"));
    QAction* const handIn = make(Always, QT_TR_NOOP("Hand in…"));
    QAction* const openHandIn = make(Always, QT_TR_NOOP("Open a hand-in…"));
    QAction* const makeAssignment = make(Always, QT_TR_NOOP("Make an assignment…"));
    QAction* const checkLesson = make(Always, QT_TR_NOOP("Check a lesson…"));
    QAction* const grade = make(Always, QT_TR_NOOP("Grade a class…"));
    QAction* const changeLearner = make(Always, QT_TR_NOOP("Change learner…"));
    QAction* const changeName = make(Always, QT_TR_NOOP("Change my name…"));
    QAction* const moveWork = make(Always, QT_TR_NOOP("Keep my work on a USB stick or elsewhere…"));
    QAction* const quit = make(Always, QT_TR_NOOP("Quit"), {Qt::CTRL | Qt::Key_Q});

    QAction* const undo = make(InGame, QT_TR_NOOP("Undo"), {Qt::CTRL | Qt::Key_Z});
    QAction* const redo =
        make(InGame, QT_TR_NOOP("Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    QAction* const resetAll = make(InGame, QT_TR_NOOP("Reset all"), {}, "reset");
    QAction* const build = make(InGame, QT_TR_NOOP("Build now"),
                                {Qt::CTRL | Qt::Key_Enter, Qt::CTRL | Qt::Key_Return});
    QAction* const autoBuild = makeSwitch(QT_TR_NOOP("Build as I type"));
    QAction* const find = make(InGame, QT_TR_NOOP("Find"), {Qt::CTRL | Qt::Key_F});
    QAction* const replace = make(InGame, QT_TR_NOOP("Find and replace"), {Qt::CTRL | Qt::Key_H});
    // On a Spanish keyboard the slash is on the 7.
    QAction* const toggleComment = make(InGame, QT_TR_NOOP("Comment or uncomment"),
                                        {Qt::CTRL | Qt::Key_Slash, Qt::CTRL | Qt::Key_7});
    QAction* const complete =
        make(InGame, QT_TR_NOOP("Complete the name"), {Qt::CTRL | Qt::Key_Space});
    QAction* const raiseNumber =
        make(InGame, QT_TR_NOOP("Raise the number"), {Qt::ALT | Qt::Key_Up});
    QAction* const lowerNumber =
        make(InGame, QT_TR_NOOP("Lower the number"), {Qt::ALT | Qt::Key_Down});
    QAction* const raiseNumberMore =
        make(InGame, QT_TR_NOOP("Raise the number ten steps"), {Qt::ALT | Qt::Key_PageUp});
    QAction* const lowerNumberMore =
        make(InGame, QT_TR_NOOP("Lower the number ten steps"), {Qt::ALT | Qt::Key_PageDown});
    QAction* const makeConstant =
        make(InGame, QT_TR_NOOP("Give the number a slider…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K});
    QAction* const goToProblem = make(InGame, QT_TR_NOOP("Go to the problem"), {Qt::Key_F4});
    QAction* const fixProblem =
        make(InGame, QT_TR_NOOP("Fix the problem"), {Qt::CTRL | Qt::Key_Period});
    QAction* const dismissNote =
        make(InGame, QT_TR_NOOP("Dismiss the note"), {Qt::SHIFT | Qt::Key_F4});

    QAction* const playPause = make(InGame, QT_TR_NOOP("Play"), {Qt::Key_F5}, "play");
    QAction* const stepBack = make(InGame, QT_TR_NOOP("One tick back"), {Qt::Key_F6}, "step-back");
    QAction* const step = make(InGame, QT_TR_NOOP("One tick forward"), {Qt::Key_F7}, "step");
    QAction* const replay = make(InGame, QT_TR_NOOP("Watch the replay"), {Qt::SHIFT | Qt::Key_F5});
    QAction* const playGhost =
        make(InGame, QT_TR_NOOP("Watch the ghost play"), {Qt::SHIFT | Qt::Key_F7});
    QAction* const restart = make(InGame, QT_TR_NOOP("Restart"), {Qt::CTRL | Qt::Key_R}, "restart");
    QAction* const watchBot =
        make(InGame, QT_TR_NOOP("Watch a bot"), {Qt::CTRL | Qt::Key_B}, "bot");
    QAction* const fullScreen =
        make(InGame, QT_TR_NOOP("Full screen"), {Qt::Key_F11}, "fullscreen");
    QAction* const mute = makeSwitch(QT_TR_NOOP("Mute"), {Qt::CTRL | Qt::Key_M});
    QAction* const touchButtons = makeSwitch(QT_TR_NOOP("On-screen buttons"));
    QAction* const calm = makeSwitch(QT_TR_NOOP("No shaking or flashing"));

    QAction* const showInside = makeSwitch(QT_TR_NOOP("Show what the code does"));
    // Shift goes backwards. Desktops keep the function keys with Ctrl or Alt for themselves.
    QAction* const nextLine = make(InGame, QT_TR_NOOP("Next line"), {Qt::Key_F8}, "line-next");
    QAction* const previousLine =
        make(InGame, QT_TR_NOOP("Previous line"), {Qt::SHIFT | Qt::Key_F8}, "line-previous");
    QAction* const stepOver =
        make(InGame, QT_TR_NOOP("Step over"), {Qt::CTRL | Qt::Key_J}, "line-over");
    QAction* const backOver = make(InGame, QT_TR_NOOP("Step over, backwards"),
                                   {Qt::CTRL | Qt::SHIFT | Qt::Key_J}, "line-back-over");
    QAction* const stepOut =
        make(InGame, QT_TR_NOOP("Step out"), {Qt::CTRL | Qt::Key_T}, "line-out");
    QAction* const backOut = make(InGame, QT_TR_NOOP("Back to the call"),
                                  {Qt::CTRL | Qt::SHIFT | Qt::Key_T}, "line-back-out");
    QAction* const nextTurn = make(InGame, QT_TR_NOOP("Next turn"), {Qt::CTRL | Qt::Key_PageDown});
    QAction* const previousTurn =
        make(InGame, QT_TR_NOOP("Previous turn"), {Qt::CTRL | Qt::Key_PageUp});
    QAction* const showValue = make(InGame, QT_TR_NOOP("Show the value"), {Qt::CTRL | Qt::Key_I});
    QAction* const markLine =
        make(InGame, QT_TR_NOOP("When did this line run?"), {Qt::CTRL | Qt::Key_L});
    QAction* const nextMoment = make(InGame, QT_TR_NOOP("Next time it ran"), {Qt::Key_F3}, "next");
    QAction* const previousMoment =
        make(InGame, QT_TR_NOOP("Previous time it ran"), {Qt::SHIFT | Qt::Key_F3}, "previous");
    QAction* const pauseAtLine =
        make(InGame, QT_TR_NOOP("Pause here"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L});

    QAction* const previousPage =
        make(InGame, QT_TR_NOOP("Previous page"), {Qt::ALT | Qt::Key_Left}, "previous");
    QAction* const nextPage =
        make(InGame, QT_TR_NOOP("Next page"), {Qt::ALT | Qt::Key_Right}, "next");
    QAction* const checkExercise = make(InGame, QT_TR_NOOP("Check the exercise"), {Qt::Key_F9});
    QAction* const goToDefinition = make(InGame, QT_TR_NOOP("Go to the definition"), {Qt::Key_F2});
    QAction* const goBack =
        make(InGame, QT_TR_NOOP("Go back in the code"), {Qt::SHIFT | Qt::Key_F2});
    QAction* const listFunctions =
        make(InGame, QT_TR_NOOP("Go to a function…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    QAction* const focusGame =
        make(InGame, QT_TR_NOOP("Keyboard to the game"), {Qt::CTRL | Qt::Key_1});
    QAction* const focusTools =
        make(InGame, QT_TR_NOOP("Keyboard to the sliders"), {Qt::CTRL | Qt::Key_2});
    QAction* const focusLesson =
        make(InGame, QT_TR_NOOP("Keyboard to the lesson"), {Qt::CTRL | Qt::Key_3});
    QAction* const focusCode =
        make(InGame, QT_TR_NOOP("Keyboard to the code"), {Qt::CTRL | Qt::Key_4});
    QAction* const zoomIn = make(Always, QT_TR_NOOP("Larger text"),
                                 {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    QAction* const zoomOut = make(Always, QT_TR_NOOP("Smaller text"), {Qt::CTRL | Qt::Key_Minus});
    QAction* const zoomReset = make(Always, QT_TR_NOOP("Normal text size"), {Qt::CTRL | Qt::Key_0});
    QAction* const projector =
        makeSwitch(QT_TR_NOOP("Large, for a projector"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    QAction* const darkTheme = makeSwitch(QT_TR_NOOP("Dark theme"));

    QAction* const recipes =
        make(InGame, QT_TR_NOOP("Recipes"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, "recipes");
    QAction* const keysHelp =
        make(Always, QT_TR_NOOP("Keyboard shortcuts"), {Qt::CTRL | Qt::Key_K});
    QAction* const apiHelp = make(Always, QT_TR_NOOP("Game API"), {Qt::Key_F1});
    QAction* const glossary = make(Always, QT_TR_NOOP("Glossary"), {Qt::SHIFT | Qt::Key_F1});
    QAction* const doctor = make(Always, QT_TR_NOOP("Check this computer…"));
    QAction* const about = make(Always, QT_TR_NOOP("About Palanca"));
};

} // namespace palanca
