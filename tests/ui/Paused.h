#pragma once

#include "Links.h"
#include "Typist.h"
#include "panes/game/GhostButton.h"
#include "panes/game/GhostSketch.h"

namespace palanca::test {

inline bool isStill(Desk& desk) {
    return !desk.session().isPlaying() && !desk.session().isBusy() &&
           !desk.find<GhostButton>().ghosts().isBusy();
}

inline bool isStillAt(Desk& desk, Tick tick) {
    return isStill(desk) && desk.session().tick() == tick;
}

/// The runner's: paused at tick 94, before a jump that ends on a block at tick 138.
inline void startExperiment(Desk& desk) {
    const std::vector<Lesson::Page>& pages = desk.game().teaching().english.pages;
    for (std::size_t page = 0; !pages.at(page).markdown.contains("(experiment:"); page++)
        desk.actions().nextPage->trigger();
    clickLink(desk, "experiment:");
    EVENTUALLY(isStillAt(desk, 94));
}

/// The height, in the game, of the highest ghost on the screen below the legend; -1 for none.
inline double topOfGhost(Desk& desk) {
    const QImage screen = desk.screenshot(desk.viewport());
    for (int y = 60; y < screen.height(); y++)
        for (int x = 0; x < screen.width(); x++)
            if (screen.pixel(x, y) == GhostSketch::presentInk.rgb())
                return desk.viewport().toGame(QPointF(x, y)).y();
    return -1;
}

} // namespace palanca::test
