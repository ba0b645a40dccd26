#include "palanca.h"

float x = 0;

void update(const Input& input) {
    x += 40;
    if (x > 100) x = 0;
}

void draw(Canvas& canvas) {
    canvas.circle({x, 180}, 10, WHITE);
}
