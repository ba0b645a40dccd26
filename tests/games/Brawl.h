#pragma once

#include "support/GameRun.h"
#include "support/Test.h"

#include <algorithm>
#include <cmath>

#define BRAWLER_NEAR(actual, expected, margin)                                                     \
    do {                                                                                           \
        const double measured = (actual), wanted = (expected);                                     \
        QVERIFY2(std::abs(measured - wanted) <= (margin),                                          \
                 qPrintable(QString("%1, not %2").arg(measured).arg(wanted)));                     \
    } while (false)

namespace palanca::test {

/// A run of the brawler that is past its title, with the moves that the tests share.
class Brawl : public GameRun {
public:
    explicit Brawl(const Assignments& values = {}, Seed seed = 1)
        : GameRun(stockSource("brawler"), values, seed) {
        start();
    }

    static Point feetOf(const Rect& body) {
        return {body.x + body.width / 2, body.y + body.height};
    }
    Point feet() const { return feetOf(box("player")); }
    int count(const std::string& name) const { return int(boxes(name).size()); }
    int standing() const { return count("enemy") - count("downed"); }
    /// How far to the player's right the first enemy is.
    float gap() const { return feetOf(box("enemy")).x - feet().x; }

    void hold(GameKey key, Tick ticks) {
        press(key);
        advance(ticks);
        release(key);
    }

    void punch(Tick ticks = 1) {
        tap(GameKey::Space);
        advance(ticks);
    }

    QList<int> stepsWhenTappingEvery(Tick ticks) {
        QList<int> steps;
        for (int i = 0; i < 6; i++) {
            punch(ticks);
            steps << int(number("combo_step"));
        }
        return steps;
    }

    void walkToNextWave() {
        const double wave = number("wave");
        press(GameKey::Right);
        advanceUntil([&] { return number("wave") > wave; }, 900);
        release(GameKey::Right);
    }

    Tick awaitWarning() {
        return advanceUntil([&] { return count("warning") > 0; }, 900);
    }

    /// Stops in the first tick of the first warning, which comes from the right.
    void meetFirstWave() {
        walkToNextWave();
        awaitWarning();
    }

    /// Turns to each enemy that stands close and punches it; stops as the last one goes down.
    void clearWave() {
        for (Tick i = 0; i < 3000 && standing() > 0 && scene() == "play"; i++) {
            const std::vector<Rect> downed = boxes("downed");
            for (const Rect& enemy : boxes("enemy")) {
                const float ahead = feetOf(enemy).x - feet().x;
                if (i % 20 != 0 || std::abs(ahead) > 61.5 || std::ranges::count(downed, enemy))
                    continue;
                tap(ahead > 0 ? GameKey::Right : GameKey::Left);
                tap(GameKey::Space);
                break;
            }
            advance();
        }
    }

    void reachWave(int wave) {
        while (number("wave") < wave && standing() == 0 && scene() == "play") {
            walkToNextWave();
            if (number("wave") < wave) clearWave();
        }
    }

    /// The width of the combo meter's gold bar, or 0 when there is none.
    float goldBar() {
        const DrawList list = picture();
        for (const Shape& shape : list.shapes)
            if (shape.kind == Shape::Kind::Rectangle && shape.box.y > 0 && shape.box.y < 44 &&
                shape.fill.from == Rgba{255, 208, 70})
                return shape.box.width;
        return 0;
    }

    /// The x of each fighter's face, in the order in which they are painted.
    QList<float> paintedFaces() {
        const DrawList list = picture();
        QList<float> faces;
        for (const Shape& shape : list.shapes)
            if (shape.kind == Shape::Kind::Ellipse && shape.box.width == 28)
                faces << list.transforms[shape.transform].dx;
        return faces;
    }

    /// The sum of a push that loses a tenth before each of `ticks` moves.
    static double slide(double push, int ticks) {
        return push / 60 * 9 * (1 - std::pow(0.9, ticks));
    }
};

} // namespace palanca::test
