#include "palanca.h"

enum Scene { Title, Play };

struct Game {
    Scene scene = Title;
    bool paused = false;
};

void actTitle(Game& game, const Input& input) {
    if (input.enter.pressed) game.scene = Play;
}

void actPlay(Game& game, const Input& input) {
    if (input.enter.pressed) game.paused = !game.paused;
}

void update(Game& game, const Input& input) {
    if (game.scene == Title) actTitle(game, input);
    if (game.scene == Play) actPlay(game, input);
}

void draw(const Game& game, Canvas& canvas) {
    Text words = say("Title", "Título");
    if (game.scene == Play) words = say("Playing", "Jugando");
    if (game.paused) words = say("Paused", "En pausa");
    canvas.text(words, {320, 180}, 48, WHITE);
}
