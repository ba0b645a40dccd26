// Alley Beat: one fox, nine rats, and a street between them and the club.
#include "palanca.h"

// @lesson design
const Vec SCREEN = {640, 360};
const float COMBO_WINDOW = 0.45; // [0.10..1.00] s
const float BEAT = 0.4;          // [0.20..1.00] s
const float JAB_PUSH = 40;       // [0..400] px/s
const float FINISHER_PUSH = 420; // [0..1500] px/s
const float STUN_TIME = 0.4;     // [0.00..1.50] s
const float REACH = 62;          // [30..160] px
const float LANE = 16;           // [4..80] px
const float SPEED_X = 170;       // [60..400] px/s
const float SPEED_Y = 110;       // [20..400] px/s
const int PLAYER_HP = 10;        // [1..20] ♥ start
const int ENEMY_HP = 4;          // [1..12] ♥
const float ENEMY_SPEED = 95;    // [40..260] px/s
const float WARNING_TIME = 0.45; // [0.00..1.50] s
const float LEVEL_WIDTH = 2240;  // [1800..4000] px
const float FLOOR_TOP = 215;     // [170..270] px
const float FLOOR_BOTTOM = 340;  // [280..355] px
const float PUNCH_PITCH = 160;   // [60..600] Hz
const float BEAT_VOLUME = 0.3;   // [0.0..1.0]
const bool INPUT_BUFFER = true;
const bool SORT_BY_DEPTH = true;
const bool PRACTICE = false;

// @lesson floor
enum class Scene { Title, Play, Won, Lost };
enum class State { Walk, Warn, Punch, Stun };

// Braces fill it in order, as far as they go: {feet, health, number, facing}.
struct Fighter {
    Vec feet; // y is depth: a greater y is nearer to you
    int health = 0;
    int number = 0; // the fox is 0, and the rats of a wave are 1, 2, 3...
    int facing = 1; // 1 is right, -1 is left
    State state = State::Walk;
    float timer = 0;  // seconds left in this state
    float rest = 0;   // seconds before it may attack
    float hurt = 0;   // seconds left of reeling from a blow
    float push = 0;   // the speed at which a blow slides it
    float stride = 0; // the swing of its legs, in degrees
    float arm = 64;   // how far a rat reaches
};

struct Game {
    // "a ? b : c" gives b if a is true, or else c. A retry skips the title.
    Scene scene = playingAgain() ? Scene::Play : Scene::Title;
    float clock = 0; // seconds in this scene
    Fighter player = {{120, 280}, PLAYER_HP};
    List<Fighter, 16> enemies;
    int wave = 0;
    int standing = 0; // the rats of this wave that are not yet down
    int step = 0;     // of the combo: 1, 2 or 3
    int punches = 0;
    int score = 0;
    bool buffered = false;
    float sincePunch = 9; // seconds: at first, long ago
    float beat = 0;       // seconds since the drum
    float camera = 0;     // the x of the screen's left edge
    float sign = 0;       // seconds left of the sign that says to go on
    float shake = 0;
};

Vec onFloor(Vec feet) {
    return {feet.x, clamp(feet.y, FLOOR_TOP + 10, FLOOR_BOTTOM)};
}

// No gravity here: up and down walk into and out of the picture.
void walk(Fighter& player, Vec arrows, float camera) {
    float margin = 16;
    Vec speed = {arrows.x * SPEED_X, arrows.y * SPEED_Y};
    player.feet = onFloor(player.feet + speed * DT);
    player.feet.x =
        clamp(player.feet.x, camera + margin, camera + SCREEN.x - margin);
    player.stride += 16;
    if (arrows.length() == 0) player.stride = 0;
}

// @lesson lane
// A blow lands on whoever is close in front and in the same lane.
bool reaches(const Fighter& attacker, const Fighter& target, float reach) {
    float ahead = (target.feet.x - attacker.feet.x) * attacker.facing;
    float aside = absolute(target.feet.y - attacker.feet.y);
    return target.health > 0 && ahead >= 0 && ahead < reach && aside < LANE;
}

void enter(Fighter& fighter, State state, float seconds) {
    fighter.state = state;
    fighter.timer = seconds;
}

struct Punch {
    int damage;
    float push;
    float seconds; // until the fox can act again
    float shake;   // of the screen
    float echo;    // seconds of its sound
};

// Two jabs keep the rat close. The third punch, the finisher, buys room.
Punch punchAt(int step) {
    if (step == 3) return {2, FINISHER_PUSH, 0.3, 7, 0.3};
    return {1, JAB_PUSH, 0.16, 2, 0.08};
}

void hitEnemy(Game& game, Fighter& enemy) {
    bool finisher = game.step == 3;
    Punch punch = punchAt(game.step);
    enemy.health -= punch.damage;
    enemy.push = game.player.facing * punch.push;
    enemy.hurt = 0.7;
    enemy.rest = STUN_TIME + randomBetween(0.3, 0.8);
    enter(enemy, State::Stun, STUN_TIME);
    if (enemy.health <= 0) game.standing--;
    if (game.standing == 0) game.sign = 1.5;
    game.score += 50 * game.step;
    game.shake = punch.shake;
    playSound({Wave::Noise, 900, 120, punch.echo});
    if (finisher) markMoment(say("Finisher", "Remate"));
    if (!finisher) markMoment(say("Jab", "Directo"));
}

// @lesson combo
// Punch again before the window closes, and the combo moves on a step.
bool comboIsOpen(const Game& game) {
    return game.step < 3 && game.sincePunch <= COMBO_WINDOW;
}

void throwPunch(Game& game) {
    if (!comboIsOpen(game)) game.step = 0;
    game.step++;
    game.sincePunch = 0;
    game.buffered = false;
    game.punches++;
    enter(game.player, State::Punch, punchAt(game.step).seconds);
    playSound({Wave::Square, PUNCH_PITCH * game.step, PUNCH_PITCH, 0.09, 0.2});
    for (Fighter& enemy : game.enemies)
        if (reaches(game.player, enemy, REACH)) hitEnemy(game, enemy);
}

void keepBeat(Game& game) {
    game.beat += DT;
    if (game.beat >= BEAT) playSound({Wave::Sine, 220, 50, 0.1, BEAT_VOLUME});
    game.beat = wrap(game.beat, BEAT);
}

// @lesson buffer
// A press that comes too early waits in the buffer until the punch ends.
void control(Game& game, const Input& input) {
    Fighter& player = game.player;
    bool pressed = input.anyOf(SPACE, KEY_Z, KEY_J).pressed;
    if (pressed && INPUT_BUFFER) game.buffered = true;
    if (player.timer > 0) return;
    player.state = State::Walk;
    if (input.arrows().x != 0) player.facing = input.arrows().x;
    if (pressed || game.buffered) throwPunch(game);
    if (player.state == State::Walk) walk(player, input.arrows(), game.camera);
}

// @lesson surround
int sideOf(int number) {
    if (number % 2 == 1) return 1;
    return -1;
}

// Odd rats go to your right and even ones to your left, each to its own spot.
Vec spotFor(const Fighter& enemy, const Fighter& player, float camera) {
    float gap = 50;
    int side = sideOf(enemy.number);
    int row = (enemy.number - 1) / 2;
    float x = clamp(player.feet.x + side * gap, camera, camera + SCREEN.x);
    // Each row stands a little closer, and every other one a little lower.
    float lower = 0;
    if (row % 2 == 1) lower = LANE * 0.8; // still inside your lane
    return onFloor({x - side * row * 15, player.feet.y + lower});
}

void closeIn(Fighter& enemy, const Fighter& player, float camera) {
    Vec way = spotFor(enemy, player, camera) - enemy.feet;
    bool there = way.length() <= ENEMY_SPEED * DT;
    if (there) {
        enemy.feet += way;
        enemy.stride = 0;
    } else {
        enemy.feet += way.unit() * ENEMY_SPEED * DT;
        enemy.stride += 12;
    }
    enemy.facing = 1;
    if (player.feet.x < enemy.feet.x) enemy.facing = -1;
    if (there && enemy.rest <= 0) enter(enemy, State::Warn, WARNING_TIME);
}

// @lesson warning
void strike(Game& game, Fighter& enemy) {
    enter(enemy, State::Punch, 0.16);
    enemy.rest = randomBetween(0.8, 1.6);
    bool safe = PRACTICE || game.player.hurt > 0;
    if (safe || !reaches(enemy, game.player, enemy.arm)) return;
    game.player.health--;
    game.player.hurt = 0.7;
    game.shake = 6;
    playSound({Wave::Saw, 520, 90, 0.25, 0.35});
    markMoment(say("Hit by a rat", "Golpe de una rata"));
}

void countDown(Fighter& fighter) {
    fighter.timer -= DT;
    fighter.rest -= DT;
    fighter.hurt -= DT;
}

// A rat strikes only when its warning runs out, so a stun cancels the attack.
void moveEnemy(Game& game, Fighter& enemy) {
    countDown(enemy);
    enemy.push *= 0.9; // it loses a tenth each tick
    if (enemy.hurt <= 0) enemy.push = 0;
    enemy.feet = onFloor(enemy.feet + Vec{enemy.push * DT, 0});
    if (enemy.health <= 0 || enemy.timer > 0) return;
    if (enemy.state == State::Warn)
        strike(game, enemy);
    else if (enemy.state == State::Walk)
        closeIn(enemy, game.player, game.camera);
    else
        enemy.state = State::Walk;
}

bool isGone(const Fighter& rat) { return rat.health <= 0 && rat.hurt <= 0; }

// @lesson waves
struct Gang {
    int wave, x, rats;
};
const Gang GANGS[] = {{1, 400, 2}, {2, 1000, 3}, {3, 1600, 4}};

// They come from off the screen, and their first attacks are 0.6 s apart.
void startWave(Game& game, Gang gang) {
    game.wave = gang.wave;
    game.standing = gang.rats;
    float middle = game.camera + SCREEN.x / 2;
    float wayIn = 270; // from the screen's edge to the fox's side
    float timeToArrive = wayIn / ENEMY_SPEED;
    for (int number = 1; number <= gang.rats; number++) {
        float away = SCREEN.x / 2 + 20 + number * 10;
        float x = middle + sideOf(number) * away;
        float y = randomBetween(FLOOR_TOP + 10, FLOOR_BOTTOM);
        game.enemies.add({{x, y}, ENEMY_HP, number});
        game.enemies.last().rest = timeToArrive + number * 0.6;
    }
}

// The camera glides after you and never back, like a belt.
void scroll(Game& game) {
    float goal = min(game.player.feet.x - SCREEN.x / 2, LEVEL_WIDTH - SCREEN.x);
    game.camera += clamp(goal - game.camera, 0, 2 * SPEED_X * DT);
    for (Gang gang : GANGS)
        if (gang.wave == game.wave + 1 && game.player.feet.x >= gang.x)
            startWave(game, gang);
}

// @lesson scenes
void playJingle(float pitch, float rise) {
    for (int note = 0; note < 4; note++) {
        playSound({Wave::Triangle, pitch, pitch, 0.25, 0.5, note * 0.13});
        pitch += rise;
    }
}

void goTo(Game& game, Scene scene) {
    game.scene = scene;
    game.clock = 0;
    if (scene == Scene::Play) return;
    game.score += 100 * game.player.health;
    submitScore(game.score);
    if (scene == Scene::Won) playJingle(440, 110);
    if (scene == Scene::Lost) playJingle(330, -55);
}

void play(Game& game, const Input& input) {
    keepBeat(game);
    for (Fighter& enemy : game.enemies) moveEnemy(game, enemy);
    game.enemies.removeIf(isGone);
    control(game, input);
    if (game.standing == 0) scroll(game);
    bool atTheClub = game.player.feet.x > LEVEL_WIDTH - 90;
    if (game.player.health <= 0)
        goTo(game, Scene::Lost);
    else if (atTheClub && game.standing == 0)
        goTo(game, Scene::Won);
}

void update(Game& game, const Input& input) {
    game.clock += DT;
    game.sincePunch += DT;
    game.sign = approach(game.sign, 0, DT);
    game.shake = approach(game.shake, 0, 0.5);
    countDown(game.player);
    bool start = input.anyOf(ENTER, SPACE, CLICK).pressed;
    if (game.scene == Scene::Play)
        play(game, input);
    else if (start && game.scene == Scene::Title)
        goTo(game, Scene::Play);
    else if (start && game.clock > 0.4) // an ending is deaf at first
        playAgain();
}

bool isFox(const Fighter& fighter) { return fighter.number == 0; }

Box bodyOf(const Fighter& fighter) {
    float width = 28;
    float height = 58;
    if (isFox(fighter)) height = 60;
    return {fighter.feet.x - width / 2, fighter.feet.y - height, width, height};
}

void inspect(const Game& game, Inspector& show) {
    if (game.scene == Scene::Title) show.scene("title");
    if (game.scene == Scene::Play) show.scene("play");
    if (game.scene == Scene::Won) show.scene("won");
    if (game.scene == Scene::Lost) show.scene("lost");
    show.number("health", game.player.health);
    show.number("wave", game.wave);
    show.number("camera_x", game.camera);
    show.number("punches", game.punches);
    show.number("combo_step", game.step);
    show.number("facing", game.player.facing);
    show.number("go_sign", game.sign);
    show.box("player", bodyOf(game.player));
    for (const Fighter& enemy : game.enemies) {
        show.box("enemy", bodyOf(enemy));
        if (enemy.state == State::Warn) show.box("warning", bodyOf(enemy));
        if (enemy.state == State::Stun) show.box("stunned", bodyOf(enemy));
        if (enemy.health <= 0) show.box("downed", bodyOf(enemy));
    }
    show.camera({game.camera, 0});
    show.score(game.score);
    Text cause = say("Wave {}", "Oleada {}", game.wave);
    if (game.scene == Scene::Lost) show.cause(cause);
}

// @lesson painting
const Color INK = {22, 14, 42}, PLUM = {86, 48, 116}, PINK = {255, 92, 160};
const Color MINT = {70, 235, 200}, GOLD = {255, 208, 70}, RED = {250, 60, 66};
const Color GINGER = {255, 156, 58}, GREY = {176, 176, 204};

// A fighter is drawn facing right, with its feet at {0, 0}: up is negative.
void drawFoxHead(Canvas& canvas, Color fur) {
    canvas.polygon({{-13, -48}, {-12, -68}, {1, -56}}, fur);   // ear
    canvas.polygon({{15, -48}, {13, -68}, {1, -56}}, fur);     // ear
    canvas.polygon({{-11, -54}, {-25, -58}, {-22, -48}}, RED); // knot
    canvas.polygon({{4, -55}, {21, -43}, {2, -36}}, fur);      // snout
    canvas.oval({-13, -59, 28, 24}, fur);                      // head
    canvas.polygon({{-15, -45}, {21, -43}, {0, -34}}, WHITE);  // cheeks
    canvas.circle({20, -43}, 2.5, INK);                        // nose
}

void drawRatHead(Canvas& canvas, Color fur) {
    Vec ear = {-9, -57};
    canvas.circle(ear, 8, glow(ear, 7, PINK, fur));
    canvas.polygon({{4, -55}, {25, -43}, {2, -36}}, fur); // snout
    canvas.oval({-13, -59, 28, 24}, fur);                 // head
    canvas.circle({24, -43}, 2.5, PINK);                  // nose
}

void drawFace(Canvas& canvas, const Fighter& who) {
    bool dazed = who.hurt > 0.3 || who.health <= 0;
    for (int i = 0; i < 2; i++) {
        Vec eye = {1 + 9 * i, -48};
        if (dazed) canvas.oval(boxAround(eye, 7, 2), INK);
        if (!dazed) canvas.oval(boxAround(eye, 7, 8), WHITE);
        if (!dazed) canvas.circle(eye + Vec{1, 0.5}, 2.2, INK);
    }
    if (isFox(who)) canvas.line({-11, -55}, {12, -53}, 3, RED); // headband
    if (!isFox(who)) canvas.line({-3, -55}, {12, -53}, 3, INK); // frown
    float mouth = 1.5;
    if (dazed) mouth = 4;
    canvas.line({3, -40}, {9, -39}, mouth, INK);
}

struct Look {
    Color fur, shirt, shoes, gloves;
    float punchX; // where its fist goes in a punch
};

Look lookOf(const Fighter& who) {
    if (isFox(who)) return {GINGER, MINT, WHITE, RED, REACH - 22};
    if (who.state == State::Warn) return {RED, GOLD, PINK, WHITE, 40};
    return {GREY, mix(PLUM, PINK, who.number * 0.25), PINK, WHITE, 40};
}

void drawBody(Canvas& canvas, const Fighter& fighter, float wag) {
    bool warns = fighter.state == State::Warn;
    Look look = lookOf(fighter);
    Vec tail = {-25, -27 + wag};
    if (isFox(fighter)) {
        canvas.line({-11, -20}, tail, 11, look.fur);
        canvas.circle({-27, -28 + wag}, 5.5, WHITE);
    } else {
        canvas.line({-11, -20}, tail, 3, PINK);
    }
    for (int leg = -1; leg <= 1; leg += 2) {
        float foot = leg * (7 - 11 * sine(fighter.stride));
        canvas.line({4 * leg, -17}, {foot, -4}, 7, look.fur);
        canvas.roundBox({foot - 5, -5, 13, 6}, 3, look.shoes);
    }
    canvas.circle({14, -31}, 5.5, look.gloves); // the far hand
    canvas.roundBox({-11, -38, 22, 23}, 7, look.shirt);
    if (isFox(fighter)) drawFoxHead(canvas, look.fur);
    if (!isFox(fighter)) drawRatHead(canvas, look.fur);
    drawFace(canvas, fighter);
    Vec shoulder = {-3, -31};
    Vec fist = {7, -25};
    if (warns) fist.x = -20; // drawn back
    if (fighter.state == State::Punch) fist = {look.punchX, -35};
    canvas.line(shoulder, fist, 6, look.fur);
    canvas.circle(fist, 7, look.gloves);
    if (warns) canvas.text("!", {2, -76}, 24, GOLD);
}

// Rays fly out from the chin, and thin as they go.
void drawImpact(Canvas& canvas, float reel) {
    Vec chin = {12, -38};
    for (int angle = 10; angle < 360; angle += 45) {
        Vec ray = direction(angle) * (100 - 120 * reel);
        canvas.line(chin + ray * 0.7, chin + ray, 5 * reel, GOLD);
    }
}

// Each one is drawn facing right around its feet, then mirrored and tilted.
void drawFighter(Canvas& canvas, const Game& game, Fighter who, float size) {
    float reel = max(who.hurt, 0); // 0.7 at a blow, and then down to 0
    float fall = 0;                // from 0, on its feet, to 1, on its back
    if (who.health <= 0) fall = min(1, (0.7 - reel) * 2.5);
    float tilt = -24 * reel - 86 * fall;
    if (who.state == State::Punch) tilt = 10;
    float lift = 30 * sine(180 * fall) + 8 * fall;
    float bounce = 0.95 + 0.06 * sine(180 * game.beat / BEAT);
    bool blinks = reel > 0 && (canvas.calm() || sine(reel * 2000) > 0);
    if (isFox(who) && blinks) canvas.opacity(0.5);
    canvas.origin(who.feet - Vec{0, lift * size}, tilt * who.facing,
                  Vec{who.facing, bounce} * size);
    drawBody(canvas, who, 5 * sine(game.clock * 300));
    if (reel > 0.5) drawImpact(canvas, reel);
    canvas.origin();
    canvas.opacity(1);
}

// The strip of floor that a blow covers.
void drawLane(Canvas& canvas, const Fighter& who, float reach, Color color) {
    Box lane = {who.feet.x, who.feet.y - LANE, reach * who.facing, 2 * LANE};
    canvas.roundBox(lane, 6, color.faded(0.35));
}

float depthOf(const Fighter& fighter) { return fighter.feet.y; }

// Marks on the floor first, then the fighters from farthest to nearest.
void drawCrowd(Canvas& canvas, const Game& game) {
    List<Fighter, 16> crowd = game.enemies;
    crowd.insert(0, game.player);
    if (SORT_BY_DEPTH) crowd.sortBy(depthOf);
    for (const Fighter& who : crowd) {
        if (isFox(who) && who.state == State::Punch)
            drawLane(canvas, who, REACH, MINT);
        if (who.state == State::Warn) drawLane(canvas, who, who.arm, RED);
        canvas.oval(boxAround(who.feet, 40, 11), INK.faded(0.55));
    }
    for (const Fighter& who : crowd) drawFighter(canvas, game, who, 1);
}

// A shop is 160 wide, and is drawn from the point where it meets the floor.
void drawShop(Canvas& canvas, float x, Text name, Color neon) {
    float top = -125 - 40 * noise(x);
    canvas.origin({x, FLOOR_TOP});
    canvas.box({4, top, 152, -top}, gradient(INK, mix(PLUM, neon, 0.15)));
    for (int i = 0; i < 5; i++) // windows
        canvas.box({18 + i * 27, top + 12, 16, 20}, GOLD.faded(noise(x + i)));
    canvas.text(name, {80, -75}, 17, neon);
    Box window = {18, -52, 84, 40};
    Box door = {112, -52, 30, 52};
    canvas.box(window, gradient(neon.faded(0.5), INK));
    canvas.box(door, INK);
    for (int i = 0; i < 9; i++) { // a striped awning
        Color stripe = neon;
        if (i % 2 == 1) stripe = PLUM;
        canvas.roundBox({13 + i * 15, -60, 15, 13}, 3, stripe);
    }
    Box reflection = {window.x, 0, window.width, 90};
    canvas.box(reflection, gradient(neon.faded(0.2), neon.faded(0)));
    for (int y = 12; y < 150; y += y / 2 + 6) // paving, wider as it nears
        canvas.box({y % 20, y, 140, 2}, GREY.faded(0.13));
    canvas.origin();
}

void drawClub(Canvas& canvas) {
    Box door = {-32, -84, 64, 84};
    Box light = {door.x, 0, door.width, 145};
    canvas.origin({LEVEL_WIDTH - 80, FLOOR_TOP});
    canvas.box({-80, -170, 170, 170}, gradient(INK, PLUM));
    canvas.box(door, gradient(GOLD, WHITE));
    canvas.box(light, gradient(GOLD, GOLD.faded(0)));
    canvas.text("FOXTROT", {0, -108}, 22, PINK);
    canvas.origin();
}

void drawStreet(Canvas& canvas, const Game& game) {
    const Text names[] = {"PIZZA", "DISCO", "RAMEN", "24 h", "TACOS"};
    const Color neons[] = {PINK, MINT, GOLD};
    canvas.clear(gradient(PLUM, PINK));
    canvas.box({0, FLOOR_TOP, SCREEN.x, 200}, gradient({80, 66, 120}, INK));
    canvas.circle({530, 72}, 22, mix(GOLD, WHITE, 0.7)); // the moon
    canvas.camera({game.camera, 0});
    canvas.shake(game.shake);
    int width = 160;
    int first = roundDown(game.camera / width);
    for (int i = first; i * width < game.camera + SCREEN.x; i++)
        drawShop(canvas, i * width, names[i % 5], neons[i % 3]);
    drawClub(canvas);
}

// The bar is as long as the window, and the white dot is one beat away.
void drawWindow(Canvas& canvas, const Game& game) {
    float left = 280;
    float second = 280; // pixels of bar for each second
    float end = second * COMBO_WINDOW;
    float now = second * game.sincePunch;
    canvas.box({left, 11, end, 22}, MINT.faded(0.6));
    if (comboIsOpen(game)) canvas.box({left + now, 11, end - now, 22}, GOLD);
    float pulse = max(5, 16 - 70 * game.beat);
    canvas.circle({left + second * BEAT, 22}, pulse, WHITE);
}

void drawCombo(Canvas& canvas, const Game& game) {
    drawWindow(canvas, game);
    bool live = comboIsOpen(game) || game.player.state == State::Punch;
    for (int step = 1; step <= 3; step++) {
        Vec at = {180 + 27 * step, 22};
        Color lamp = GREY;
        if (live && step <= game.step) lamp = GOLD;
        canvas.circle(at, 12, lamp);
        canvas.text(step, at, 16, INK);
    }
    Text word = say("{}", game.step);
    if (game.step == 3) word = say("POW!", "¡PUM!");
    Vec above = game.player.feet - Vec{game.camera, 84};
    if (live) canvas.text(word, above, 14 + 6 * game.step, GOLD);
}

void drawStatus(Canvas& canvas, const Game& game) {
    canvas.box({0, 0, SCREEN.x, 44}, INK.faded(0.85));
    for (int i = 0; i < game.player.health; i++) { // ten hearts in a row
        int column = i % 10;
        int row = i / 10;
        canvas.text("♥", {20 + column * 17, 22 + row * 13}, 16, RED);
    }
    canvas.text(game.score, {626, 22}, 20, WHITE, Align::Right);
    drawCombo(canvas, game);
    Vec at = {530 + 8 * sine(game.clock * 600), 240};
    if (game.sign > 0) canvas.text(say("GO! →", "¡SIGUE! →"), at, 36, WHITE);
}

// The fox between two rats. Whoever has no health is drawn lying down.
void drawPose(Canvas& canvas, const Game& game) {
    int health = 1;
    if (game.scene == Scene::Won) health = 0;
    Fighter left = {{160, 295}, health, 2};
    Fighter right = {{480, 295}, health, 3, -1};
    Fighter fox = {{320, 295}, game.player.health};
    if (game.scene == Scene::Lost) fox.feet = {385, 268};
    drawFighter(canvas, game, left, 2);
    drawFighter(canvas, game, right, 2);
    drawFighter(canvas, game, fox, 2.3);
}

void drawBanner(Canvas& canvas, const Game& game) {
    Text title = say("ALLEY BEAT", "RITMO CALLEJERO");
    Text line =
        say("Arrows: walk · Space: punch · Keep the beat: 1, 2, 3!",
            "Flechas: moverse · Espacio: golpear · Al ritmo: ¡1, 2, 3!");
    if (game.scene == Scene::Won) title = say("YOU MADE IT!", "¡LO LOGRASTE!");
    if (game.scene == Scene::Lost) title = say("KNOCKED OUT", "¡NOCAUT!");
    if (game.scene != Scene::Title)
        line = say("Score: {} · Best: {}", "Puntos: {} · Récord: {}",
                   game.score, max(game.score, canvas.best()));
    canvas.box({0, 0, SCREEN.x, SCREEN.y}, gradient(INK, INK.faded(0.2)));
    canvas.text(title, {323, 62}, 52, PINK); // its shadow
    canvas.text(title, {320, 58}, 52, GOLD);
    canvas.text(line, {320, 108}, 17, WHITE);
    canvas.text(say("Press Enter", "Pulsa Enter"), {320, 338}, 18, MINT);
    drawPose(canvas, game);
}

void draw(const Game& game, Canvas& canvas) {
    drawStreet(canvas, game);
    if (game.scene == Scene::Play) drawCrowd(canvas, game);
    canvas.camera({0, 0});
    canvas.shake(0);
    if (game.scene == Scene::Play) drawStatus(canvas, game);
    if (game.scene != Scene::Play) drawBanner(canvas, game);
}
