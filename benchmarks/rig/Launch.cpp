#include "rig/Launch.h"

#include "rig/Window.h"
#include "support/FromGame.h"

namespace palanca::benchmark {

Program Program::emptyWindow() { return {"empty-window", {}, {300, 300}, qRgb(0, 255, 0)}; }

Program Program::palanca() {
    const GameFolder game = GameFolder::stock().front();
    Window window(game);
    const Viewport& viewport = window.find<Viewport>();
    const QPoint corner = viewport.mapToGlobal(fromGame(viewport, {6, 6}).toPoint());
    const QRgb sky = Person().look(corner);
    if (qGray(sky) < 16) giveUp("The first game's corner is too like an empty viewport.");
    return {"palanca", {game.id}, corner, sky};
}

Launch::Launch(const Program& program) {
    const auto isDrawn = [&program](QRgb seen) {
        return std::abs(qRed(seen) - qRed(program.color)) +
                   std::abs(qGreen(seen) - qGreen(program.color)) +
                   std::abs(qBlue(seen) - qBlue(program.color)) <
               8;
    };
    Person person;
    person.watch(program.place, std::not_fn(isDrawn));
    waitFor(std::chrono::milliseconds(100)); // for the last window's processes to end
    m_milliseconds = millisecondsOf([&] {
        m_process.start(QCoreApplication::applicationDirPath() + '/' + program.name,
                        program.arguments + QStringList{"--workspace", m_workspace.path()});
        person.watch(program.place, isDrawn);
    });
}

Launch::~Launch() {
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace palanca::benchmark
