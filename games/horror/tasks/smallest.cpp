#include "palanca.h"

float closest() {
    List<float> monsters = {90, 30, 200, 60};
    float gap = 120;
    for (float each : monsters) {
        gap = min(gap, each);
    }
    return gap;
}

void draw(Canvas& canvas) {
    float answer = closest();
    canvas.ring({320, 180}, answer, 2, WHITE);
}
