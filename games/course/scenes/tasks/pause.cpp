#include "palanca.h"

enum class Scene { Play, Paused };
Scene scene = Scene::Play;
float x = 0;

void update(const Input& input) {
    if (input.space.pressed) {
        if (scene == Scene::Play) scene = Scene::Paused;
        if (scene == Scene::Paused) scene = Scene::Play;
    }
    if (scene == Scene::Play) x += 120 * DT;
    if (x > 640) x = 0;
}

void draw(Canvas& canvas) {
    canvas.clear({25, 20, 70});
    canvas.circle({x, 180}, 20, WHITE);
}
