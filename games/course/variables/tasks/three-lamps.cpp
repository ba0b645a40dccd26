#include "palanca.h"

const float GAP = 120; // [60..200] px

void draw(Canvas& canvas) {
    float x = 200;
    canvas.circle({x, 180}, 25, {255, 70, 70});
    x = x + GAP;
    canvas.circle({x, 180}, 25, {255, 210, 60});
    x = GAP;
    canvas.circle({x, 180}, 25, {70, 220, 110});
}
