// From the last key of an edit to the new frame: the whole wait that a learner feels.

#include "rows/Rows.h"
#include "system/Files.h"
#include "system/Installation.h"

namespace palanca::benchmark {
namespace {

/// After a build, the timeline and the plots replay the run. That must end before the next round.
constexpr std::chrono::milliseconds timeToReplot{500};

void measureReloadAt(Table& table, const GameFolder& game, int minutes, const QString& what,
                     double target) {
    Window window(game);
    window.openRun(minutes);
    std::vector<double> reloads;
    std::vector<double> baselines;
    for (int round = 0; round < 9; round++) {
        reloads.push_back(window.typeAnEdit());
        waitFor(timeToReplot);
        baselines.push_back(timeEmptyMain());
    }
    table.add(what + game.id, {median(reloads), "ms"}, {median(baselines), "ms"}, atMost(target));
}

} // namespace

double timeEmptyMain() {
    const QTemporaryDir folder;
    const QString source = folder.filePath("empty.cpp");
    if (const Failure failure =
            Files::write(source, "#include <algorithm>\n#include <cmath>\n#include <random>\n"
                                 "#include <string>\n#include <vector>\nint main() {}\n"))
        giveUp(failure->message);
    return millisecondsOf([&] {
        if (QProcess::execute(installation::tool("g++"),
                              {"-std=c++20", "-O2", source, "-o", folder.filePath("a")}))
            giveUp("The empty main did not build.");
    });
}

void measureEdit(Table& table, const GameFolder& game) {
    measureReloadAt(table, game, 1, "Last key to new frame, ", 0.6);
}

void measureReload(Table& table) {
    for (const GameFolder& game : GameFolder::stock()) {
        measureEdit(table, game);
        measureReloadAt(table, game, 10, "The same ten minutes into a run, ", 0.9);
    }
}

} // namespace palanca::benchmark
