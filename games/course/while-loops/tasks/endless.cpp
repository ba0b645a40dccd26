#include "palanca.h"

void draw(Canvas& canvas) {
    float y = 340;
    while (y > 0) {
        canvas.circle({320, y}, 12, {90, 220, 255});
        y += 40;
    }
}
