#pragma once

#include "kit/actions/Actions.h"
#include "shell/window/MainWindow.h"
#include "shell/workbench/Workbench.h"
#include "support/Abandon.h"
#include "support/Test.h"

#include <QTemporaryDir>

namespace palanca::test {

constexpr int deskPatience = 60'000; // milliseconds; a test's machine can be very busy

/// The real window on a real display, with a workspace of its own. Keys and clicks come through
/// the X server, as a person's do. What a test looks for and does not find throws.
class Desk {
public:
    /// A stock id or a folder; empty for a first start. Waits for the game's first frame.
    explicit Desk(const QString& game = {}, Language language = Language::English);
    ~Desk();

    /// Closes the window and starts again on the same workspace.
    void reopen();
    void waitForGame();

    MainWindow& window() { return *m_window; }
    Workspace& workspace() { return *m_workspace; }
    OpenGame& game() { return find<Workbench>().game(); }
    Session& session() { return game().session(); }
    SourceDocument& document() { return game().document(); }
    Viewport& viewport() { return find<Viewport>(); }
    CodeEditor& editor() { return find<CodeEditor>(); }
    Actions& actions() { return find<Actions>(); }
    ConstantRow& row(const QString& constant) {
        return find<ConstantRow>(constant, find<TuningPanel>().widget());
    }

    template <class T> T& find(const QString& name = {}, QObject* within = nullptr) {
        T* found = (within ? within : m_window.get())->findChild<T*>(name);
        if (!found) abandon(QString("No %1 %2").arg(T::staticMetaObject.className(), name));
        return *found;
    }

    double value(const std::string& constant);
    double reported(const std::string& number);
    QString scene() { return QString::fromStdString(session().frame().report.scene); }
    /// How often the present run's recording has that key going down.
    int presses(GameKey key);
    void waitTicks(Tick ticks);

    /// In xdotool's spelling, such as "Return" or "ctrl+z".
    void key(const QString& keys) { xdotool({"key", keys}); }
    void keyDown(const QString& key) { xdotool({"keydown", key}); }
    void keyUp(const QString& key) { xdotool({"keyup", key}); }
    void type(QString text) { // xdotool's "\n" is the Linefeed key, and its "\r" Return
        xdotool({"type", "--delay", "4", "--", text.replace('\n', '\r')});
    }
    /// In the widget's middle, unless a point in it is given.
    void moveMouse(QWidget& widget, std::optional<QPoint> point = {});
    void click(QWidget& widget, std::optional<QPoint> point = {});
    /// Between two fractions of the widget's width, in several steps.
    void drag(QWidget& widget, double from, double to);
    void xdotool(const QStringList& arguments);

    /// OpenGL draws in a window of its own, inside the surface.
    bool usesOpenGl() { return viewport().surface().findChild<QWidget*>() != nullptr; }
    /// What is on the screen there, OpenGL included.
    QImage screenshot(QWidget& widget);

private:
    void open(const QString& game);

    QTemporaryDir m_folder;
    Translator m_translator;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

/// A card with no picture yet has one flat colour there.
inline bool hasPicture(QWidget& card) {
    const QImage top = card.grab({10, 10, card.width() - 20, card.width() / 2}).toImage();
    QImage flat = top;
    flat.fill(top.pixel(0, 0));
    return top != flat;
}

} // namespace palanca::test
