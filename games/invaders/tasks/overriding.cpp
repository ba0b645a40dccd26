#include "palanca.h"

struct Alien {
    virtual int points() { return 10; }
};

struct Boss : Alien {
    int points() override {
        int usual = Alien::points();
        return usual + 50;
    }
};

int prize(Alien& dead) { return dead.points(); }

void draw(Canvas& canvas) {
    Alien alien;
    Boss boss;
    int score = prize(alien) + prize(boss);
    canvas.text(score, {320, 180}, 64, WHITE);
}
