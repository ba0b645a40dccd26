#include "palanca.h"

void draw(Canvas& canvas) {
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < 4; column++) {
            canvas.box({column * 150, row * 80, 130, 60}, WHITE);
        }
    }
}
