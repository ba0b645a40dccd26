#include "palanca.h"

int lives = 2;
int score = 50;

void draw(Canvas& canvas) {
    float size = 10;
    if (lives > 0 && score > 100) {
        size = 20;
    } else if (lives == 2 || score == 0) {
        size = 40;
    } else {
        size = 60;
    }
    canvas.circle({320, 180}, size, WHITE);
}
