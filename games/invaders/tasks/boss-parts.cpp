#include "palanca.h"

const Box BOSS[] = {
    {200, 100, 240, 40},
    {290, 140, 60, 80},
};

bool hitsBoss(Box shot) {
    for (Box part : BOSS)
        if (part.overlaps(shot)) return true;
    return false;
}

void draw(Canvas& canvas) {
    Box shot = {300, 180, 4, 10};
    bool hit = hitsBoss(shot);
    for (Box part : BOSS) canvas.outline(part, 2, WHITE);
    canvas.box(shot, {255, 214, 102});
    if (hit) canvas.ring(shot.center(), 20, 3, {255, 105, 180});
}
