#include "palanca.h"

enum class Light { Red, Green, Yellow };
Light light = Light::Red;
int ticks = 0;

void update(const Input& input) {
    ticks += 1;
    if (ticks < 60) return;
    ticks = 0;
    if (light == Light::Red) {
        light = Light::Green;
    } else if (light == Light::Green) {
        light = Light::Yellow;
    } else {
        light = Light::Red;
    }
}

void draw(Canvas& canvas) {
    canvas.roundBox({270, 50, 100, 260}, 20, {60, 60, 75});
    if (light == Light::Red) canvas.circle({320, 100}, 32, {255, 70, 70});
    if (light == Light::Yellow) canvas.circle({320, 180}, 32, {255, 210, 60});
    if (light == Light::Green) canvas.circle({320, 260}, 32, {70, 220, 110});
}
