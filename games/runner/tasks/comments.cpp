#include "palanca.h"

const float WALK = 300; // 500
const float BOOST = 50; // * 2
const float RUN = WALK + BOOST;

void draw(Canvas& canvas) {
    float length = RUN;
    canvas.box({20, 170, length, 20}, WHITE);
}
