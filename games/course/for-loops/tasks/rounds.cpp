#include "palanca.h"

void draw(Canvas& canvas) {
    for (int i = 2; i < 7; i++) {
        canvas.circle({i * 80, 180}, 25, WHITE);
    }
}
