#include "palanca.h"

void draw(Canvas& canvas) {
    float red = 200;
    float blue = 440;
    red = blue;
    blue = red;
    canvas.circle({red, 140}, 30, {255, 70, 130});
    canvas.circle({blue, 220}, 30, {90, 220, 255});
}
