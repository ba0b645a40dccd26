#include "engine/playtest/CameraNote.h"

#include "engine/run/WorldCamera.h"

#include <algorithm>
#include <cmath>

namespace palanca {
namespace {

const Rule camerasDisagree{
    "cameras-disagree",
    Rule::Plays,
    QT_TRANSLATE_NOOP(
        "Problem",
        "`draw` had its camera at `%1` while `inspect` reported `%2`, so ghosts and outlines show "
        "in the wrong place. Give `show.camera` the same point as `canvas.camera`."),
    {"draw: canvas.camera({200, 0}); canvas.box(game.hero, WHITE); inspect: show.⟦camera⟧({-200, "
     "0});",
     R"(game.hero.x++; draw: canvas.camera({game.hero.x - 320, 0}); canvas.box(game.hero, WHITE); canvas.camera({0, 0}); inspect: show.box("hero", game.hero);)",
     "draw: canvas.camera({100, 0}); canvas.camera({200, 0}); canvas.shake(30); "
     "canvas.box(game.hero, WHITE); inspect: show.box(\"hero\", game.hero); show.camera({200, 0});",
     "draw: canvas.camera({200, 0}); canvas.box({0, 0, 2000, 360}, BLACK); canvas.camera({0, 0}); "
     "canvas.box(game.hero, WHITE); inspect: show.box(\"hero\", game.hero);",
     R"(game.score++; draw: if (game.score > 99) { canvas.text("Game over", {320, 90}, 24, WHITE); return; } canvas.camera({200, 0}); canvas.box(game.hero, WHITE); inspect: show.box("hero", game.hero); show.camera({200, 0});)",
     R"(draw: canvas.box(game.hero.moved({-200, 0}), WHITE); inspect: show.camera({200, 0});)",
     R"(draw: canvas.camera({100, 0}); canvas.box({0, 0, 2000, 360}, BLACK); canvas.camera({0, 0}); canvas.box(game.hero.moved({-200, 0}), WHITE); inspect: show.box("hero", game.hero); show.camera({200, 0});)"}};

constexpr float cameraSlack = 16; // a game may round its camera, or shake it itself

bool areClose(Point one, Point other) {
    return std::abs(one.x - other.x) <= cameraSlack && std::abs(one.y - other.y) <= cameraSlack;
}

} // namespace

std::optional<Point> cameraAtOdds(const Frame& frame) {
    const std::vector<Point>& cameras = frame.picture.cameras;
    const Point reported = frame.report.camera;
    if (frame.picture.shapes.empty()) return std::nullopt;
    const auto isReported = [&](Point camera) { return areClose(camera, reported); };
    if (areClose(reported, {}) || std::ranges::any_of(cameras, isReported)) return std::nullopt;
    const Report::Boxes* players = frame.report.protagonists();
    const bool hasPlayer = players && !players->boxes.empty();
    for (const Point camera : cameras) {
        // With no camera, it may be a title screen, or a game that scrolls by subtracting.
        if (areClose(camera, {})) continue;
        // Any other may be the scenery's alone: see where the player is drawn.
        if (!hasPlayer || (!isDrawnThrough(frame.picture, players->boxes[0], reported) &&
                           isDrawnThrough(frame.picture, players->boxes[0], camera)))
            return camera;
    }
    return std::nullopt;
}

Problem noteOfCameras(const mistakes::Code& code, Point drawn, Point reported) {
    Index call = none;
    for (const Index i : code.placesOf("camera")) {
        const Symbol* called = code.resolve(i).symbol;
        if (called && called->owner == "Inspector") call = i;
    }
    const auto written = [](Point at) {
        return QString("{%1, %2}").arg(std::round(at.x) + 0.0).arg(std::round(at.y) + 0.0);
    };
    return code.problem(camerasDisagree, call, {written(drawn), written(reported)});
}

} // namespace palanca
