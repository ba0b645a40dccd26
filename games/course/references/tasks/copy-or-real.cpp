#include "palanca.h"

void first(Canvas& canvas, float size) {
    size += 50;
    canvas.circle({200, 180}, size, WHITE);
}

void second(Canvas& canvas, float& size) {
    size += 5;
    canvas.circle({440, 180}, size, WHITE);
}

void draw(Canvas& canvas) {
    float radius = 20;
    first(canvas, radius);
    second(canvas, radius);
    canvas.text(radius, {320, 320}, 24, WHITE);
}
