#include "palanca.h"

void draw(Canvas& canvas) {
    float x = 100;
    x = x + 50;
    x = x * 2;
    canvas.circle({x, 180}, 20, WHITE);
}
