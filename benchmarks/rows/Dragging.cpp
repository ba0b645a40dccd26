// From a move of the mouse on a number that is no constant, to that number's frame on the screen.

#include "rows/Rows.h"

#include <QMouseEvent>

namespace palanca::benchmark {
namespace {

constexpr int movesToTime = 40;

/// The whole game, with a number that each tick uses and each frame shows.
std::string withNumberToDrag(std::string source) {
    source = replaced(source, "struct Game {", "struct Game {\n    int dragged = 0;");
    const std::string update = "void update(Game& game, const Input& input) {";
    source = replaced(source, update, update + "\n    game.dragged += 100;");
    return replaced(source, "void draw(", "void drawUnderNumber(") + R"(
void draw(const Game& game, Canvas& canvas) {
    drawUnderNumber(game, canvas);
    canvas.text(say("<{}>", game.dragged), {60, 60}, 20, WHITE);
})";
}

std::vector<double> dragTimes(Window& window) {
    CodeEditor& editor = window.find<CodeEditor>();
    const long number = editor.positionOf(window.document().text().find("dragged += 100") + 12);
    editor.reveal(editor.lineAtPosition(number));
    window.settle();
    const QPoint start = editor.cellAt(number).center();
    const auto send = [&](QEvent::Type type, int right) {
        const QPoint place = start + QPoint(right, 0);
        QMouseEvent event(type, place, editor.viewport()->mapToGlobal(place), Qt::LeftButton,
                          Qt::LeftButton, Qt::ControlModifier);
        QCoreApplication::sendEvent(editor.viewport(), &event);
    };
    const Surface& surface = window.find<Viewport>().surface();

    std::vector<double> times;
    send(QEvent::MouseButtonPress, 0);
    for (int move = 1; move <= movesToTime + 1; move++) {
        const auto isShown = [&] {
            const int sum = (100 + move) * window.session().tick();
            return surface.list().text.find('<' + std::to_string(sum) + '>') != std::string::npos;
        };
        const double time = window.timeToShow([&] { send(QEvent::MouseMove, 4 * move); }, isShown);
        if (move > 1) times.push_back(time); // the first waits for the one build
        window.settle();
    }
    send(QEvent::MouseButtonRelease, 0);
    return times;
}

} // namespace

void measureDragging(Table& table) {
    for (const GameFolder& game : GameFolder::stock()) {
        Window window(game, withNumberToDrag(sourceOf(game)));
        window.openRun(1);
        table.addDelay("Dragged number to its frame, " + game.id,
                       percentile(dragTimes(window), 0.95), 2);
    }
}

} // namespace palanca::benchmark
