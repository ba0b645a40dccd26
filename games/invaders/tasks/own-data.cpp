#include "palanca.h"

struct Thing {
    float x = 100;
    void move(float way) { x += way; }
};

void draw(Canvas& canvas) {
    Thing ship, alien;
    ship.move(30);
    alien.move(200);
    ship.move(30);
    canvas.circle({ship.x, 260}, 16, WHITE);
    canvas.circle({alien.x, 100}, 16, WHITE);
}
