// Neon Swarm: stop the fleet before it comes down on the town.
#include "palanca.h"

// @lesson numbers
const Vec SCREEN = {800, 600};
const float PLAYER_SPEED = 120;    // [40..600] px/s
const float SHOT_SPEED = 400;      // [100..3000] px/s
const float SHOT_DELAY = 1;        // [0.05..2.00] s
const float ALIEN_SPEED = 75;      // [10..300] px/s
const float ALIEN_SPEEDUP = 1.025; // [1.000..1.200] ×
const float ALIEN_DROP = 10;       // [2..80] px
const int ROWS = 5;                // [1..10] start
const int COLUMNS = 12;            // [1..14] start
const int LIVES = 2;               // [1..6] ♥ start
const int ALIEN_POINTS = 10;       // [1..100]
const float SHOT_PITCH = 1100;     // [200..2400] Hz
const float DRUM_PITCH = 110;      // [50..400] Hz
const float BURST_SIZE = 55;       // [10..200] px
const bool SHOW_BOXES = false;
const bool PRACTICE = false;

// @lesson entity
// What ship, alien and shot have in common.
struct Entity {
    Box box;
    bool alive = true;

    // Speed times the length of a tick is the distance for this tick.
    void move(Vec speed) { box = box.moved(speed * DT); }
};

bool isDead(const Entity& entity) { return !entity.alive; }

// @lesson boxes
// There are four ways to miss. Whatever is left is a hit.
bool collide(const Entity& a, const Entity& b) {
    if (!a.alive || !b.alive) return false;
    if (a.box.bottom() <= b.box.top()) return false; // a is above b
    if (a.box.top() >= b.box.bottom()) return false; // a is below b
    if (a.box.right() <= b.box.left()) return false; // a is left of b
    if (a.box.left() >= b.box.right()) return false; // a is right of b
    return true;
}

// @lesson events
// Things only tell what happened. The game decides what it is worth.
enum class Kind { AlienKilled, PlayerKilled };

struct Event {
    Kind kind = Kind::AlienKilled;
    Vec place;
    int species = 0;
    float age = 0; // seconds since it happened
};

using Events = List<Event, 150>;

struct Alien : Entity {
    int species = 0;

    void die(Events& events) {
        alive = false;
        events.add({Kind::AlienKilled, box.center(), species});
    }
};

// @lesson ship
struct Ship : Entity {
    List<Entity, 120> shots;
    float waited = 99; // since the last shot: the first needs no wait
    Text fate;         // what destroyed it

    Ship() { box = {370, 550, 40, 25}; }

    void steer(float way) {
        move({way * PLAYER_SPEED, 0});
        box.x = clamp(box.x, 10, 750);
    }

    void fire(Button trigger) {
        waited += DT;
        if (!trigger.held || waited < SHOT_DELAY || shots.full()) return;
        waited = 0;
        Box muzzle = {box.center().x - 1, box.top() - 5, 2, 5};
        shots.add({muzzle});
        playSound({Wave::Square, SHOT_PITCH, SHOT_PITCH / 4, 0.12, 0.2});
    }

    void die(Events& events, Text cause) {
        alive = false;
        fate = cause;
        events.add({Kind::PlayerKilled, box.center()});
    }
};

// @lesson fleet
struct Fleet {
    List<Alien, 140> aliens;
    int heading = 1; // 1 is right, -1 is left
    float boost = 1; // every speed-up so far, multiplied together

    Fleet() {
        for (int row = 0; row < ROWS; row++)
            for (int column = 0; column < COLUMNS; column++) {
                Box box = {100 + 50 * column, 50 + 30 * row, 40, 25};
                aliens.add({{box}, (row + 1) / 2 % 3});
            }
    }

    float speed() const { return heading * ALIEN_SPEED * boost; }

    void march() {
        if (pastTheEdge()) turn();
        for (Alien& alien : aliens) alien.move({speed(), 0});
    }

    // Only the edge ahead counts, or the fleet could turn twice at one wall.
    bool pastTheEdge() const {
        for (const Alien& alien : aliens) {
            if (alien.alive && heading > 0 && alien.box.x > 750) return true;
            if (alien.alive && heading < 0 && alien.box.x < 10) return true;
        }
        return false;
    }

    void turn() {
        heading = -heading;
        boost = min(boost * ALIEN_SPEEDUP, 20); // growth needs a ceiling
        for (Alien& alien : aliens) alien.box.y += ALIEN_DROP;
        playSound({Wave::Triangle, DRUM_PITCH * boost, DRUM_PITCH / 2, 0.3});
    }

    bool beaten() const {
        for (const Alien& alien : aliens)
            if (alien.alive) return false;
        return true;
    }
};

// @lesson hits
// A fast shot flies in short hops, so that it cannot jump over an alien.
void flyShot(Entity& shot, Fleet& fleet, Events& events) {
    int hops = 1 + roundDown(SHOT_SPEED * DT / 20);
    for (int hop = 0; hop < hops && shot.alive; hop++) {
        shot.move({0, -SHOT_SPEED / hops});
        for (Alien& alien : fleet.aliens)
            if (collide(shot, alien)) {
                shot.alive = false; // so it can hit no other alien
                alien.die(events);
            }
        if (shot.box.bottom() < 0) shot.alive = false;
    }
}

// An alien wins by crashing into the ship or by getting past it.
void invade(Alien& alien, Ship& ship, Events& events) {
    if (collide(alien, ship)) {
        alien.die(events);
        ship.die(events, say("An alien hit you", "Un alien chocó contigo"));
    }
    if (alien.alive && ship.alive && alien.box.top() >= ship.box.bottom())
        ship.die(events, say("An alien got past", "Se te escapó un alien"));
}

// @lesson score
enum class Scene { Title, Play, Won, LifeLost, Lost };

struct Game {
    Scene scene = playingAgain() ? Scene::Play : Scene::Title;
    float time = 0; // since this scene began
    int score = 0;
    int lives = LIVES;
    Ship ship;
    Fleet fleet;
    Events events;
    List<Event, 30> bursts; // recent events, drawn as sparks
};

bool isOld(const Event& event) { return event.age > 0.7; }

void scoreAlien(Game& game) {
    game.score += ALIEN_POINTS;
    playSound({Wave::Noise, 1800, 300, 0.16, 0.35});
    markMoment(say("Alien down", "Alien derribado"));
}

void loseLife(Game& game) {
    if (PRACTICE) { // no harm done: the fleet just starts over
        game.ship.alive = true;
        game.fleet = Fleet();
        return;
    }
    game.lives--;
    playSound({Wave::Noise, 700, 40, 0.9, 0.6});
    markMoment(say("Life lost", "Vida perdida"));
}

// The only place where events turn into points and lives.
void handleEvents(Game& game) {
    for (const Event& event : game.events) {
        if (event.kind == Kind::AlienKilled) scoreAlien(game);
        if (event.kind == Kind::PlayerKilled) loseLife(game);
        if (!game.bursts.full()) game.bursts.add(event);
    }
    game.events.clear();
}

// @lesson scenes
void playTune(float first, float second, float third) {
    playSound({Wave::Triangle, first, first, 0.15, 0.5, 0.1});
    playSound({Wave::Triangle, second, second, 0.15, 0.5, 0.25});
    playSound({Wave::Triangle, third, third, 0.5, 0.5, 0.4});
}

// Entering play brings a new ship and fleet, and keeps score and lives.
void goTo(Game& game, Scene scene) {
    game.scene = scene;
    game.time = 0;
    if (scene == Scene::Play) game.ship = Ship();
    if (scene == Scene::Play) game.fleet = Fleet();
    if (scene == Scene::Won) playTune(523, 659, 1047);
    if (scene == Scene::Lost) playTune(330, 262, 175);
    if (scene == Scene::Lost) submitScore(game.score);
}

// Bad news first: dying with the last alien is not a win.
Scene outcome(const Game& game) {
    if (game.lives <= 0) return Scene::Lost;
    if (!game.ship.alive) return Scene::LifeLost;
    if (game.fleet.beaten()) return Scene::Won;
    return Scene::Play;
}

void play(Game& game, const Input& input) {
    game.ship.steer(input.arrows().x);
    game.ship.fire(input.space);
    game.fleet.march();
    for (Entity& shot : game.ship.shots) flyShot(shot, game.fleet, game.events);
    game.ship.shots.removeIf(isDead);
    for (Alien& alien : game.fleet.aliens)
        invade(alien, game.ship, game.events);
    handleEvents(game);
    if (outcome(game) != Scene::Play) goTo(game, outcome(game));
}

void update(Game& game, const Input& input) {
    game.time += DT;
    for (Event& burst : game.bursts) burst.age += DT;
    game.bursts.removeIf(isOld);
    // An ending is deaf at first, so that a late shot does not skip it.
    bool deaf = game.scene != Scene::Title && game.time < 0.4;
    bool start = input.anyOf(ENTER, SPACE, CLICK).pressed && !deaf;
    if (game.scene == Scene::Play)
        play(game, input);
    else if (start && game.scene == Scene::Lost)
        playAgain();
    else if (start)
        goTo(game, Scene::Play);
}

void inspect(const Game& game, Inspector& show) {
    const char* names[] = {"title", "play", "won", "life_lost", "lost"};
    show.scene(names[int(game.scene)]);
    show.score(game.score);
    show.number("score", game.score);
    show.number("lives", game.lives);
    show.number("fleet_speed", game.fleet.speed());
    show.number("reload", max(SHOT_DELAY - game.ship.waited, 0));
    if (game.scene == Scene::Title) return;
    if (!game.ship.alive) show.cause(game.ship.fate);
    show.box("player", game.ship.box);
    for (const Entity& shot : game.ship.shots) show.box("shot", shot.box);
    for (const Alien& alien : game.fleet.aliens)
        if (alien.alive) show.box("alien", alien.box);
}

// @lesson art
const Color NIGHT = {12, 8, 36};
const Color DUSK = {74, 28, 96};
const Color SUN = {190, 70, 130};
const Color GOLD = {255, 214, 102};
const Color ICE = {120, 225, 255};
const Color SKINS[] = {{255, 105, 180}, {178, 140, 255}, {110, 235, 150}};

// Two frames in one: cells 1 and 2 take turns, and < > are the pupils.
/* clang-format off */
const Grid ALIENS[] = {{"1...#...#...1",
                        "11..#####..11",
                        "111##ooo##111",
                        ".####<@>####.",
                        "222##<@>##222",
                        "22..#####..22",
                        "2...#o#o#...2",
                        ".....#.#....."},
                       {"....#####....",
                        "...#######...",
                        "..#oo###oo#..",
                        "..#<>###<>#..",
                        "######@######",
                        "#############",
                        "..#...#...#..",
                        "11#22.#.22#11"},
                       {".####...####.",
                        ".#oo#...#oo#.",
                        ".#<>#####<>#.",
                        "#############",
                        "##@o@@@@@o@##",
                        ".###########.",
                        "..##.....##..",
                        "11.22...22.11"}};
const Grid SHIP = {"......*......",
                   ".....#*#.....",
                   "....#####....",
                   "*..#o@#o@#..*",
                   "#..#oo#oo#..#",
                   "#############",
                   "#####@@@#####",
                   "##..#####..##"};
/* clang-format on */

void drawAlien(Canvas& canvas, Box box, int species, int look, bool step) {
    Ink legs = {step ? '1' : '2', SKINS[species]};
    Ink left = {'<', look < 0 ? NIGHT : WHITE};
    Ink right = {'>', look < 0 ? WHITE : NIGHT};
    canvas.sprite(
        ALIENS[species], box,
        {{'#', legs.color}, {'o', WHITE}, {'@', NIGHT}, legs, left, right});
    if (SHOW_BOXES) canvas.outline(box, 2, GOLD);
}

// The gun lights up when it is ready, and kicks back when it fires.
void drawShip(Canvas& canvas, const Ship& ship) {
    Ink gun = {'*', ship.waited < SHOT_DELAY ? mix(ICE, NIGHT, 0.6) : GOLD};
    Box box = ship.box.moved({0, max(5 - ship.waited * 30, 0)});
    canvas.circle(box.center(), 50, glow(box.center(), 50, ICE.faded(0.12)));
    canvas.sprite(SHIP, box, {{'#', ICE}, {'o', WHITE}, {'@', NIGHT}, gun});
    if (SHOW_BOXES) canvas.outline(ship.box, 2, GOLD);
}

void drawBurst(Canvas& canvas, const Event& burst) {
    bool alien = burst.kind == Kind::AlienKilled;
    float reach = BURST_SIZE * squareRoot(burst.age) * (alien ? 1 : 3);
    Color color = alien ? SKINS[burst.species] : ICE;
    canvas.ring(burst.place, reach, 4, WHITE.faded(1 - burst.age * 4));
    for (int i = 0; i < 14; i++) {
        Vec spark = burst.place + direction(i * 26) * reach * (0.6 + noise(i));
        canvas.box(boxAround(spark, 7, 7), color.faded(2 - burst.age * 3));
    }
    if (alien) canvas.text(say("+{}", ALIEN_POINTS), burst.place, 24, GOLD);
}

void drawTown(Canvas& canvas) {
    canvas.clear(gradient(NIGHT, DUSK));
    for (int i = 0; i < 70; i++) {
        Vec star = {noise(i) * 800, noise(i + 99) * 500};
        canvas.circle(star, 1 + i % 2, WHITE.faded(0.2 + 0.3 * noise(i + 7)));
    }
    canvas.circle({610, 520}, 150, gradient(SUN, DUSK));
    for (int i = 0; i < 25; i++) {
        Box tower = {i * 32, 520 - noise(i + 300) * 65, 31, 130};
        canvas.box(tower, gradient({38, 20, 72}, NIGHT));
        canvas.box({tower.x + 6 + i % 3 * 7, tower.y + 9, 5, 7}, SUN);
    }
    canvas.box({0, 578, 800, 22}, gradient({40, 90, 140}, NIGHT));
}

void drawBattle(Canvas& canvas, const Game& game) {
    Paint fire = gradient(GOLD, SKINS[0].faded(0.1));
    bool step = sine(game.time * 500 * game.fleet.boost) < 0;
    for (const Alien& alien : game.fleet.aliens)
        if (alien.alive)
            drawAlien(canvas, alien.box, alien.species, game.fleet.heading,
                      step);
    for (const Entity& shot : game.ship.shots) {
        Box trail = {shot.box.x - 3, shot.box.y, 8, 34}; // larger than its box
        if (SHOW_BOXES) canvas.box(shot.box, WHITE);
        if (!SHOW_BOXES) canvas.roundBox(trail, 4, fire);
    }
    if (game.ship.alive) drawShip(canvas, game.ship);
    for (const Event& burst : game.bursts) drawBurst(canvas, burst);
    Text score = say("Score {}", "Puntos {}", game.score);
    canvas.text(score, {16, 24}, 26, WHITE, Align::Left);
    for (int i = 0; i < game.lives; i++)
        canvas.text("♥", {772 - i * 32, 24}, 28, SKINS[0]);
}

void drawHeadline(Canvas& canvas, Text words, float y, Color color) {
    canvas.text(words, {400, y + 5}, 64, mix(color, NIGHT, 0.65));
    canvas.text(words, {400, y}, 64, color);
}

void drawTitle(Canvas& canvas, float time) {
    drawHeadline(canvas, say("NEON SWARM", "ENJAMBRE DE NEÓN"), 85, GOLD);
    for (int i = 0; i < 3; i++) {
        Box box = {165 + i * 170, 160 + 9 * sine(time * 150 + i * 90), 130, 80};
        drawAlien(canvas, box, i, sign(sine(time * 70)), sine(time * 450) < 0);
    }
    Text keys = say("← → move · Space fires", "← → mover · Espacio dispara");
    canvas.text(say("Stop the fleet!", "¡Detén la flota!"), {400, 285}, 28,
                GOLD);
    canvas.text(keys, {400, 335}, 28, WHITE);
    canvas.text(say("Press Enter", "Pulsa Enter"), {400, 395}, 34, ICE);
    drawShip(canvas, Ship());
}

void drawEnding(Canvas& canvas, const Game& game) {
    bool won = game.scene == Scene::Won;
    Text news = say("SHIP LOST", "NAVE PERDIDA");
    Text next = say("Enter: next fleet", "Enter: siguiente flota");
    Text best = say("Best {}", "Récord {}", max(canvas.best(), game.score));
    if (won) news = say("VICTORY!", "¡VICTORIA!");
    if (game.lives <= 0) news = say("GAME OVER", "FIN DEL JUEGO");
    if (game.lives <= 0) next = say("Enter: new game", "Enter: otra partida");
    canvas.opacity(min(game.time / 0.4, 1));
    canvas.box({0, 130, 800, 260}, NIGHT.faded(0.88));
    drawHeadline(canvas, news, 190, won ? SKINS[2] : SKINS[0]);
    Text safe = say("The town is safe", "La ciudad está a salvo");
    canvas.text(won ? safe : game.ship.fate, {400, 255}, 26, WHITE);
    canvas.text(best, {400, 297}, 26, GOLD);
    canvas.text(next, {400, 350}, 28, ICE);
}

void draw(const Game& game, Canvas& canvas) {
    float jolt = game.ship.alive ? 0 : max(1 - game.time * 2, 0);
    drawTown(canvas);
    canvas.shake(14 * jolt);
    if (game.scene == Scene::Title) drawTitle(canvas, game.time);
    if (game.scene != Scene::Title) drawBattle(canvas, game);
    canvas.flash(SKINS[0].faded(0.4 * jolt));
    if (!game.ship.alive || game.scene == Scene::Won) drawEnding(canvas, game);
}
