#include "palanca.h"

struct Punch {
    int damage;
    float push, seconds;
};

const Punch COMBO[] = {
    {1, 40, 0.16},
    {1, 40, 0.16},
    {2, 420, 0.3},
};

int damageOf(int punches) {
    int total = 0;
    for (int i = 0; i < punches; i++) {
        total += COMBO[i % 3].damage;
    }
    return total;
}

void draw(Canvas& canvas) {
    int damage = damageOf(5);
    for (int i = 0; i < damage; i++)
        canvas.text("♥", {170 + i * 60, 180}, 48, {250, 60, 66});
}
