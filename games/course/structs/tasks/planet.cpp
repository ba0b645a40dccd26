#include "palanca.h"

struct Planet {
    float radius;
    float x;
    float y;
};

Planet mars = {320, 180, 60};

void draw(Canvas& canvas) {
    canvas.clear({25, 20, 70});
    canvas.circle({mars.x, mars.y}, mars.radius, {225, 100, 70});
}
