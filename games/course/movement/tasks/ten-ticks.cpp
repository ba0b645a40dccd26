#include "palanca.h"

float x = 100;

void update(const Input& input) {
    x += 3;
}

void draw(Canvas& canvas) {
    canvas.circle({x, 180}, 20, WHITE);
}
