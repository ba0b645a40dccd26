#include "palanca.h"

void draw(Canvas& canvas) {
    Box a = {100, 150, 80, 60};
    Box& b = a;
    Box c = a;
    b.x += 20;
    c.x += 300;
    canvas.box(a, {255, 70, 130});
    canvas.box(c, {90, 220, 255});
}
