#include "palanca.h"

void draw(Canvas& canvas) {
    canvas.circle({320, 120}, 16, {255, 156, 58});
    for (int number = 1; number <= 6; number++) {
        int side = 1;
        if (number % 2 == 0) side = -1;
        int row = (number - 1) / 2;
        canvas.text(number, {320 + side * 80, 120 + row * 50}, 32, WHITE);
    }
}
