#include "palanca.h"

class Gun {
public:
    void fire() {
        if (shots > 0) shots--;
    }
    int left() const { return shots; }

private:
    int shots = 2;
};

void draw(Canvas& canvas) {
    Gun gun;
    gun.fire();
    gun.fire();
    gun.fire();
    int answer = gun.left();
    canvas.text(answer, {320, 180}, 64, WHITE);
}
