#include "palanca.h"

void draw(Canvas& canvas) {
    int i = 100;
    int row = i / 32;
    int column = i % 32;
    canvas.box({column * 20, row * 20, 20, 20}, WHITE);
}
