#include "palanca.h"

void draw(Canvas& canvas) {
    List<int> sizes = {10, 20, 30, 40, 50};
    sizes.removeAt(1);
    int size = sizes[2];
    canvas.circle({320, 180}, size, WHITE);
}
