#pragma once

#include "kit/actions/Actions.h"
#include "rig/Timing.h"
#include "shell/window/MainWindow.h"
#include "shell/workbench/Workbench.h"

#include <QTemporaryDir>

namespace palanca::benchmark {

/// The real window, filling the display, on a new workspace and with a game playing.
class Window : public QObject {
public:
    /// With the folder's own code, unless other code is given.
    explicit Window(const GameFolder& folder, const std::string& source = {});

    MainWindow& widget() { return m_window; }
    OpenGame& game() { return find<Workbench>().game(); }
    Session& session() { return m_game->session(); }
    SourceDocument& document() { return m_game->document(); }
    template <class T> T& find(const QString& name = {}) {
        T* found = m_window.findChild<T*>(name);
        if (!found) giveUp(QString("The window has no %1.").arg(T::staticMetaObject.className()));
        return *found;
    }

    /// When each of the game's frames reached the screen.
    const std::vector<double>& frameTimes() const { return m_frameTimes; }
    /// From the start of `act` until the viewport is drawn with `isReady` true, and no frame due.
    double timeToShow(const std::function<void()>& act, const std::function<bool()>& isReady = {});
    /// Plays for a while, and divides the CPU time of all processes by the frames shown.
    double processorPerFrame(std::chrono::milliseconds time);

    /// Each of these four returns how long it took to show.
    double load(const std::string& source);
    /// An edit that no earlier build serves.
    double reload();
    /// The same, typed into the editor, and counted from the last key.
    double typeAnEdit();
    double seek(Tick tick);

    /// Pauses near the end of a run of that length, by a restless player who cannot lose.
    void openRun(int minutes);
    void letBotPlay();
    /// Until nothing is being worked out for the paused frame.
    void settle();
    /// The topmost constant that has a slider in view and needs no restart.
    ConstantRow& firstRow();

private:
    void onDrawn();

    QTemporaryDir m_folder;
    Translator m_translator;
    Workspace m_workspace{m_folder.path()};
    MainWindow m_window{m_workspace, m_translator};
    OpenGame* m_game = nullptr;
    const Surface* m_surface = nullptr;
    bool m_hasNewFrame = false;
    std::vector<double> m_frameTimes;
    std::function<bool()> m_isReady;
    double m_readyAt = 0;
};

/// The window saves its edits into a folder that is not a stock game's, so it gets a copy.
GameFolder copyOfShapes(const QTemporaryDir& place);
std::string sourceOf(const GameFolder& folder);
/// The first `from` in the text becomes `to`.
std::string replaced(std::string text, std::string_view from, const std::string& to);

} // namespace palanca::benchmark
