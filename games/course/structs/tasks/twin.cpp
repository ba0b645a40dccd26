#include "palanca.h"

void draw(Canvas& canvas) {
    Box a = {100, 150, 80, 60};
    Box b = a;
    a.x += 50;
    b.x += 200;
    canvas.box(a, {255, 70, 130});
    canvas.box(b, {90, 220, 255});
}
