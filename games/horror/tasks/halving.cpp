#include "palanca.h"

void draw(Canvas& canvas) {
    float step = 8;
    while (step > 1) {
        step = step / 2;
        canvas.ring({320, 180}, step * 40, 2, WHITE);
    }
}
