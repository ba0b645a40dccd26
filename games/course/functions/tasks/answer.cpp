#include "palanca.h"

float bigger(float size) {
    float twice = size * 2;
    return twice + 5;
}

void draw(Canvas& canvas) {
    float small = bigger(10);
    float large = bigger(small);
    canvas.circle({220, 180}, small, WHITE);
    canvas.circle({400, 180}, large, WHITE);
}
