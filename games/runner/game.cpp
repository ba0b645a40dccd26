// Sun Chaser: an endless runner. The faster you go, the higher the sun.
#include "palanca.h" // brings in keys, shapes and sounds

// @lesson constants
// The numbers that decide how the game feels. Each one has a slider.
const float START_SPEED = 300; // [220..700] px/s start
const float ACCELERATION = 9;  // [0..100] px/s²
const float MAX_SPEED = 760;   // [300..1400] px/s
const float GRAVITY = 2200;    // [400..5000] px/s²
const float JUMP_FORCE = 720;  // [300..1200] px/s
const float JUMP_CUT = 0.5;    // [0.00..1.00] ×
const float DIVE_PULL = 3000;  // [0..9000] px/s²
const float SLIDE_HEIGHT = 20; // [10..44] px
const float MIN_GAP = 0.9;     // [0.3..2.0] s
const float MAX_GAP = 1.8;     // [0.3..4.0] s
const float BAR_CHANCE = 0.3;  // [0.00..1.00]
const float PLAYER_X = 120;    // [40..440] px
const float GROUND_Y = 300;    // [220..310] px
const float PARALLAX = 0.25;   // [0.00..1.00] ×
const float SHAKE = 10;        // [0..30] px
const float DEAF_TIME = 0.4;   // [0.0..2.0] s
const float JUMP_PITCH = 330;  // [100..1000] Hz
const float CRASH_PITCH = 220; // [60..800] Hz
const bool PRACTICE = false;
const Vec SCREEN = {640, 360};

// @lesson memory
struct Player {
    float feetY = GROUND_Y;
    float speedY = 0;     // y grows downwards, so negative is up
    bool leaping = false; // the jump's button is still down
    bool ducking = false;
};

struct Obstacle {
    float x = 0;
    float width = 0;
    float height = 0;
    float lift = 0; // above the ground: 0 for a block
};

enum class Scene { Title, Play, Lost };

// Everything that one run remembers.
struct Game {
    // "a ? b : c" gives b if a is true, or else c. A retry skips the title.
    Scene scene = playingAgain() ? Scene::Play : Scene::Title;
    float sceneTime = 0;
    Player player;
    float speed = START_SPEED;
    float distance = 0;
    List<Obstacle, 16> obstacles;
    float gapLeft = 0; // pixels to run before the next obstacle
    bool hitBar = false;
};

// @lesson gravity
bool onGround(Player player) {
    return player.feetY >= GROUND_Y && player.speedY >= 0;
}

// Gravity changes the speed, and then the speed changes the position.
void fall(Player& player) {
    player.speedY += GRAVITY * DT;
    player.feetY += player.speedY * DT;
    if (onGround(player)) {
        player.feetY = GROUND_Y;
        player.speedY = 0;
    }
}

// @lesson jump
void jump(Player& player, Button button) {
    if (button.pressed && onGround(player)) {
        player.speedY = -JUMP_FORCE;
        player.leaping = true;
        playSound({Wave::Square, JUMP_PITCH, JUMP_PITCH * 2, 0.12, 0.2});
    }
    // Letting go on the way up cuts the speed: tap to hop, hold to leap.
    if (player.leaping && !button.held) {
        if (player.speedY < 0) player.speedY *= JUMP_CUT;
        player.leaping = false;
    }
}

// @lesson slide
// One button, two moves: duck on the ground, dive in the air.
void slide(Player& player, Button button) {
    player.ducking = button.held;
    if (button.held && !onGround(player)) player.speedY += DIVE_PULL * DT;
    if (button.pressed) playSound({Wave::Noise, 1800, 600, 0.15, 0.15});
}

// Measured from the feet, so ducking only has to change the height.
Box playerBox(Player player) {
    float height = 44;
    if (player.ducking && onGround(player)) height = SLIDE_HEIGHT;
    return {PLAYER_X - 14, player.feetY - height, 28, height};
}

// @lesson speed
int metres(const Game& game) { return roundDown(game.distance / 10); }

void celebrate(int milestone) {
    playSound({Wave::Triangle, 880, 880, 0.1, 0.4});
    playSound({Wave::Triangle, 1320, 1320, 0.25, 0.4, 0.09});
    markMoment(say("{} m", milestone));
}

// The whole difficulty curve: a little faster every tick, up to a limit.
void speedUp(Game& game) {
    int hundreds = metres(game) / 100;
    game.speed = min(game.speed + ACCELERATION * DT, MAX_SPEED);
    game.distance += game.speed * DT;
    if (metres(game) / 100 > hundreds) celebrate(metres(game) / 100 * 100);
}

// @lesson obstacles
const float BLOCK_WIDTHS[] = {22, 30, 54};
const float BLOCK_HEIGHTS[] = {30, 44, 56};

Obstacle newObstacle(float distanceRun) {
    if (distanceRun > 300 && chance(BAR_CHANCE)) return {SCREEN.x, 44, 22, 30};
    float width = BLOCK_WIDTHS[randomInt(0, 2)];
    float height = BLOCK_HEIGHTS[randomInt(0, 2)];
    return {SCREEN.x, width, height, 0};
}

bool isGone(Obstacle obstacle) { return obstacle.x + obstacle.width < -20; }

// The cat stays where it is: the obstacles come to meet it.
void moveObstacles(Game& game) {
    for (Obstacle& obstacle : game.obstacles) obstacle.x -= game.speed * DT;
    game.obstacles.removeIf(isGone);
    game.gapLeft -= game.speed * DT;
    if (game.gapLeft <= 0 && !game.obstacles.full()) {
        game.obstacles.add(newObstacle(game.distance));
        // Chosen in seconds, so there is time to react at any speed.
        game.gapLeft = randomBetween(MIN_GAP, MAX_GAP) * game.speed;
    }
}

// @lesson crash
Box obstacleBox(Obstacle obstacle) {
    float top = GROUND_Y - obstacle.lift - obstacle.height;
    return {obstacle.x, top, obstacle.width, obstacle.height};
}

// One touch ends the run. Only its score lives on.
bool crash(Game& game) {
    if (PRACTICE) return false;
    for (Obstacle obstacle : game.obstacles) {
        if (!obstacleBox(obstacle).overlaps(playerBox(game.player))) continue;
        game.hitBar = obstacle.lift > 0;
        playSound({Wave::Noise, CRASH_PITCH * 4, CRASH_PITCH, 0.25, 0.5});
        playSound({Wave::Saw, CRASH_PITCH, CRASH_PITCH / 4, 0.6, 0.3});
        markMoment(say("Crash", "Choque"));
        submitScore(metres(game));
        return true;
    }
    return false;
}

// @lesson scenes
// Entering a scene starts it afresh: its clock goes back to zero.
void goTo(Game& game, Scene scene) {
    game.scene = scene;
    game.sceneTime = 0;
}

void play(Game& game, const Input& input) {
    jump(game.player, input.anyOf(SPACE, UP, CLICK));
    slide(game.player, input.down);
    fall(game.player);
    speedUp(game);
    moveObstacles(game);
    if (crash(game)) goTo(game, Scene::Lost);
}

// Palanca calls this 60 times a second.
void update(Game& game, const Input& input) {
    game.sceneTime += DT;
    bool start = input.anyOf(ENTER, SPACE, CLICK).pressed;
    if (game.scene == Scene::Title) {
        fall(game.player);
        if (start) goTo(game, Scene::Play);
    } else if (game.scene == Scene::Play) {
        play(game, input);
    } else if (start && game.sceneTime > DEAF_TIME) {
        playAgain();
    }
}

Text cause(const Game& game) {
    if (game.hitBar) return say("You hit a drone", "Chocaste con un dron");
    return say("You hit a block", "Chocaste con un bloque");
}

// What the game tells Palanca about itself.
void inspect(const Game& game, Inspector& show) {
    if (game.scene == Scene::Title) show.scene("title");
    if (game.scene == Scene::Play) show.scene("play");
    if (game.scene == Scene::Lost) show.scene("lost");
    if (game.scene == Scene::Lost) show.cause(cause(game));
    int finished = game.scene == Scene::Lost ? metres(game) : 0;
    show.number("speed", game.speed);
    show.number("metres", metres(game));
    show.number("best", max(show.best(), finished));
    show.box("player", playerBox(game.player));
    for (Obstacle one : game.obstacles) show.box("obstacle", obstacleBox(one));
    show.scrolled({game.distance, 0});
    show.score(metres(game));
}

// @lesson scenery
const Color INK = {24, 16, 48};
const Color CREAM = {255, 246, 230};
const Color GOLD = {255, 208, 92};
const Color CORAL = {255, 84, 104};
const Color MINT = {30, 204, 196};

// The dawn goes from 0 at a jog to 1 at a sprint.
void drawSky(Canvas& canvas, float dawn) {
    Color high = mix(Color{26, 20, 84}, Color{206, 52, 116}, dawn);
    Color low = mix(Color{255, 104, 150}, Color{255, 236, 130}, dawn);
    canvas.clear(gradient(high, low));
    for (int i = 0; i < 40; i++) {
        Vec star = {noise(i) * 640, noise(i + 50) * 170};
        canvas.circle(star, 0.6 + noise(i + 99), CREAM.faded(0.8 - dawn * 0.8));
    }
    Vec sun = {450, GROUND_Y - mix(112, 205, dawn)};
    canvas.circle(sun, 190, glow(sun, 190, GOLD.faded(0.2 + dawn * 0.2)));
    canvas.circle(sun, 58, gradient(CREAM, mix(CORAL, GOLD, 0.5 + dawn / 2)));
}

// Building number n always looks the same, so none has to be remembered.
void drawCity(Canvas& canvas, float scroll, int width, Color wall) {
    int first = roundDown(scroll / width) - 1;
    for (int n = first; n < first + 640 / width + 3; n++) {
        float height = 150 - width * 1.5 + noise(n + width) * 70;
        Box box = {n * width - scroll, GROUND_Y - height, width + 1, height};
        canvas.box(box, mix(wall, INK, noise(n + 7) * 0.15));
        canvas.box({box.x + 8, box.y - 7, noise(n) * 24, 7}, wall);
        for (int i = 0; i < 9; i++) {
            int column = i % 3, row = i / 3;
            Box window = {box.x, box.y, width * 0.1, width * 0.125};
            window = window.moved(Vec{1 + column, 0.7 + row} * (width / 4.4));
            if (noise(n * 9 + i) > 0.6) canvas.box(window, GOLD.faded(0.3));
        }
    }
}

// The farther away a layer is, the slower it slides.
void drawScenery(Canvas& canvas, float scroll, float dawn) {
    Color haze = mix(Color{96, 46, 134}, Color{208, 92, 130}, dawn);
    drawCity(canvas, scroll * PARALLAX / 3, 38, haze);
    drawCity(canvas, scroll * PARALLAX, 64, mix(haze, {36, 20, 76}, 0.7));
    canvas.box({-40, GROUND_Y, 720, 200}, INK);
    canvas.box({-40, GROUND_Y, 720, 4}, mix(CORAL, GOLD, dawn));
    for (float x = -wrap(scroll, 80); x < 680; x += 80)
        canvas.roundBox({x, GROUND_Y + 12, 16 + dawn * 40, 4}, 2, haze);
    for (int i = 0; i < 16; i++) {
        float x = 640 - wrap(scroll * 1.5 + noise(i + 30) * 900, 900);
        Box wind = {x, GROUND_Y - 12 - i * 15, dawn * 170, 1.5};
        canvas.box(wind, CREAM.faded(dawn * 0.5));
    }
}

void drawObstacle(Canvas& canvas, Obstacle obstacle) {
    Box box = obstacleBox(obstacle);
    Color color = obstacle.lift > 0 ? GOLD : MINT;
    canvas.roundBox(box.grown(1.5), 6, INK);
    canvas.roundBox(box, 5, gradient(mix(color, WHITE, 0.3), color));
    for (int side = -1; side <= 1; side += 2) {
        Vec eye = {box.center().x + side * 5, box.y + 10};
        canvas.circle(eye, 4, WHITE);
        canvas.circle(eye + Vec{-1.5, 0.5}, 2, INK);
        canvas.line(eye - Vec{side * 4, 2}, eye + Vec{side * 4, -6}, 2, INK);
        if (obstacle.lift == 0) continue;
        Vec rotor = {box.center().x + side * 14, box.y - 4};
        canvas.oval(boxAround(rotor, 18 + sine(box.x * 7) * 6, 4), CREAM);
    }
    canvas.box(boxAround({box.center().x - 1, box.y + 18}, 9, 2), INK);
}

// Drawn around the feet, so that squashing the picture makes it duck.
void drawCat(Canvas& canvas, const Game& game, float scroll) {
    bool lost = game.scene == Scene::Lost;
    float squash = playerBox(game.player).height / 44;
    float lean = lost ? -14 : game.player.speedY / 60 + squash * 5;
    float step = onGround(game.player) ? scroll * 3 : 80;
    Vec stretch = {1.6 - squash * 0.6, squash};
    canvas.origin({PLAYER_X, game.player.feetY}, lean, stretch);
    for (int i = 0; i < 10; i++) {
        float piece = game.speed / 110;
        float wave = sine(scroll * 2 - i * 50) * i / 3;
        canvas.roundBox({-12 - i * piece, wave - 24, piece + 3, 5}, 2, CORAL);
    }
    canvas.line({-7, -11}, {-19, -15 + sine(step) * 2}, 4, CREAM);
    for (int side = -1; side <= 1; side += 2) {
        Vec leg = direction(90 + sine(step) * side * 55) * 10;
        canvas.line({side * 3, -11}, Vec{side * 3, -11} + leg, 5, CREAM);
        Vec ear = {side * 13, -49};
        canvas.polygon({ear, {side * 13, -35}, {side * 2, -41}}, CREAM);
        canvas.circle({side * 9.5, -43}, 1.8, CORAL);
    }
    canvas.roundBox({-9, -25, 18, 18}, 7, CREAM);
    canvas.roundBox({-14, -42, 28, 20}, 8, CREAM);
    canvas.roundBox({-11, -24, 22, 5}, 2, CORAL);
    for (float x = -2; x < 10; x += 11) {
        if (lost) canvas.text("×", {x, -34}, 13, INK);
        if (!lost) canvas.oval(boxAround({x, -33}, 4, 7), INK);
    }
    canvas.circle({4, -28}, 1.6, CORAL);
    canvas.origin();
}

// Dust behind the paws, or sparks after a crash.
void drawSpecks(Canvas& canvas, const Game& game, float scroll) {
    if (game.scene != Scene::Lost && !onGround(game.player)) return;
    for (int i = 0; i < 8; i++) {
        float age = wrap(scroll / 90 + i / 8.0, 1);
        Vec at = {PLAYER_X - 10 - age * 50, GROUND_Y - age * noise(i) * 16};
        if (game.scene == Scene::Lost) {
            age = min(game.sceneTime * 2, 1);
            at = playerBox(game.player).center();
            at += direction(i * 45 + 20) * (20 + age * 60);
        }
        canvas.circle(at, 4 - age * 4, GOLD.faded(0.8));
    }
}

void drawRecordFlag(Canvas& canvas, const Game& game) {
    Vec top = {PLAYER_X + canvas.best() * 10 - game.distance, GROUND_Y - 120};
    canvas.box({top.x, top.y, 2, 120}, CREAM.faded(0.7));
    canvas.box({top.x, top.y, 66, 20}, CORAL);
    canvas.text(say("Best", "Récord"), top + Vec{33, 10}, 14, WHITE);
}

// The gold part of the gauge is the speed that the next five seconds add.
void drawGauges(Canvas& canvas, const Game& game) {
    float soon = min(game.speed + ACCELERATION * 5, MAX_SPEED);
    float scale = 160 / max(MAX_SPEED, 1);
    canvas.roundBox({12, 12, 184, 46}, 10, INK.faded(0.7));
    canvas.text(say("{} px/s", roundDown(game.speed)), {60, 27}, 16, CREAM);
    Text gain = say("+{}", ACCELERATION);
    if (game.speed >= MAX_SPEED) gain = say("MAX", "MÁX");
    canvas.text(gain, {184, 27}, 16, GOLD, Align::Right);
    canvas.roundBox({24, 41, 160, 8}, 4, CREAM.faded(0.2));
    canvas.roundBox({24, 41, soon * scale, 8}, 4, GOLD);
    canvas.roundBox({24, 41, min(game.speed * scale, 160), 8}, 4, CORAL);
    Color color = metres(game) % 100 < 15 ? GOLD : CREAM;
    canvas.text(say("{} m", metres(game)), {624, 28}, 28, color, Align::Right);
    Text note = say("Best {} m", "Récord {} m", canvas.best());
    if (PRACTICE) note = say("Practice", "Práctica");
    canvas.text(note, {624, 52}, 14, CREAM, Align::Right);
}

void drawTitle(Canvas& canvas, float time) {
    Text name = say("SUN CHASER", "TRAS EL SOL");
    Vec at = {320, 66 + sine(time * 120) * 3};
    canvas.text(name, at + Vec{0, 5}, 62, CORAL);
    canvas.text(name, at, 62, CREAM);
    canvas.text(say("Press Enter", "Pulsa Enter"), {320, 118}, 20, GOLD);
    Text keys = say("Space or ↑: jump (hold to go higher)  ·  ↓: slide",
                    "Espacio o ↑: salta (mantén y sube más)  ·  ↓: deslízate");
    canvas.text(keys, {320, 340}, 16, CREAM);
}

void drawEnding(Canvas& canvas, const Game& game) {
    canvas.flash(CREAM.faded(max(0.5 - game.sceneTime * 3, 0)));
    canvas.opacity(min(game.sceneTime * 4, 1));
    canvas.roundBox({170, 48, 300, 176}, 16, INK.faded(0.94));
    canvas.text(cause(game), {320, 76}, 18, CORAL);
    canvas.text(say("{} m", metres(game)), {320, 120}, 54, CREAM);
    Text best = say("Best: {} m", "Récord: {} m", canvas.best());
    if (metres(game) > canvas.best())
        best = say("New record!", "¡Nuevo récord!");
    canvas.text(best, {320, 164}, 20, GOLD);
    Text again = say("Enter or space: again", "Enter o espacio: otra vez");
    if (game.sceneTime > DEAF_TIME) canvas.text(again, {320, 200}, 16, CREAM);
}

// Later shapes cover earlier ones, so the sky goes first.
void draw(const Game& game, Canvas& canvas) {
    float dawn = clamp((game.speed - 260) / 500, 0, 1);
    float scroll = game.distance;
    if (game.scene == Scene::Title) scroll = game.sceneTime * game.speed;
    drawSky(canvas, dawn);
    if (game.scene == Scene::Lost)
        canvas.shake(SHAKE * max(1 - game.sceneTime * 3, 0));
    drawScenery(canvas, scroll, dawn);
    if (game.distance > 0 && canvas.best() > 0) drawRecordFlag(canvas, game);
    for (Obstacle one : game.obstacles) drawObstacle(canvas, one);
    drawSpecks(canvas, game, scroll);
    drawCat(canvas, game, scroll);
    canvas.shake(0);
    if (game.scene == Scene::Title) drawTitle(canvas, game.sceneTime);
    if (game.scene == Scene::Play) drawGauges(canvas, game);
    if (game.scene == Scene::Lost) drawEnding(canvas, game);
}
