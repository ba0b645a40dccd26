#include "palanca.h"

void draw(Canvas& canvas) {
    canvas.circle({560, 60}, 40, WHITE);
}
