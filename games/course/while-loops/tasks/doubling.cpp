#include "palanca.h"

void draw(Canvas& canvas) {
    float size = 10;
    while (size < 100) {
        canvas.circle({320, 180}, size, {90, 220, 255, 80});
        size = size * 2;
    }
    canvas.text(size, {320, 320}, 24, WHITE);
}
