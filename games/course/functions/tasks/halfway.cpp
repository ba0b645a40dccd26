#include "palanca.h"

const float LEFT_POST = 200; // [20..300] px
const float RIGHT_POST = 500; // [340..620] px

float middle(float a, float b) {
    float answer = a + b / 2;
    return answer;
}

void draw(Canvas& canvas) {
    canvas.box({LEFT_POST - 4, 120, 8, 120}, {90, 220, 255});
    canvas.box({RIGHT_POST - 4, 120, 8, 120}, {90, 220, 255});
    float x = middle(LEFT_POST, RIGHT_POST);
    canvas.circle({x, 180}, 16, WHITE);
}
