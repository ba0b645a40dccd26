#include "runtime/player/CheckRunner.h"
#include "runtime/player/GameCall.h"

#include <algorithm>
#include <cstring>

namespace {

constexpr int ticksBeforeEnter = 29;
constexpr int ticksBetweenLooksAtThePicture = 10;
constexpr int mostSecondsBeforePlay = 10; // room for a countdown

bool inEitherPicture(auto holds) {
    return holds(palanca::Language::English) || holds(palanca::Language::Spanish);
}

} // namespace

void Check::pin(const char* constant, double value) { m_runner.pin(constant, value); }
void Check::open(unsigned seed) { m_runner.open(seed); }

void Check::start(unsigned seed) {
    open(seed);
    wait(ticksBeforeEnter);
    if (!inScene("play")) tap(ENTER);
    wait();
    expect(waitUntil([this] { return inScene("play"); }, ticksIn(mostSecondsBeforePlay)),
           say("{} s after Enter, inspect() still did not report the scene “play”.",
               "{} s después de Enter, inspect() seguía sin informar de la escena «play».",
               mostSecondsBeforePlay));
}

void Check::hold(Key key, bool down) { m_runner.controls().hold(key, down); }
void Check::tap(Key key) { m_runner.controls().tap(key); }
void Check::steer(Vec way) { m_runner.controls().steer(way); }
void Check::mouse(Vec where) { m_runner.controls().mouse(where); }
void Check::tapBackspace() { tap(Key(palanca::GameKey::Backspace)); }
void Check::rightClick() { tap(Key(palanca::GameKey::RightClick)); }
void Check::wheel(int notches) { m_runner.addNext(palanca::Event::wheelAt(0, notches)); }
void Check::type(const char* text) { m_runner.addNext(palanca::Event::typeAt(0, text)); }

void Check::tapDigit(int number) {
    if (number < 0 || number > 9) palanca::failIndex(number, 10);
    tap(Key(palanca::digitKey(number)));
}

void Check::botPlays(Skill skill) { m_runner.giveToBot(palanca::BotSkill(skill)); }

void Check::botStops() {
    m_runner.giveToBot(std::nullopt);
    for (int key = 0; key < palanca::gameKeyCount; key++) release(Key(key));
}

void Check::wait(int ticks) { m_runner.wait(ticks); }
void Check::rewind(int toTick) { m_runner.rewind(toTick); }

const Check::Shape& Check::Shapes::operator[](int index) const {
    if (index < 0 || index >= m_size) palanca::failIndex(index, m_size);
    return m_first[index];
}

Check::Shapes Check::shapes() { return m_runner.picture().all(); }
Check::Shapes Check::shapes(Shape::Kind kind) { return m_runner.picture().ofKind(kind); }
Check::Shape::Color Check::background() { return m_runner.picture().background(); }
Check::Shapes Check::drawnAt(Box place) { return m_runner.picture().at(place.moved(-camera())); }
bool Check::isDrawn(Box place) { return m_runner.picture().fills(place.moved(-camera())); }

bool Check::stillShows(const Shape& kept) {
    return std::ranges::any_of(shapes(), [&kept](const Shape& shape) {
        return shape.visible && shape.kind == kept.kind && shape.line == kept.line &&
               shape.color == kept.color && std::strcmp(shape.text, kept.text) == 0 &&
               shape.box.center() == kept.box.center() && shape.box.width == kept.box.width;
    });
}

void Check::expectDrawn(const char* name, int ticks) {
    const int last = tick() + ticks;
    int balance = 0;
    int tickOfMiss = 0;
    Vec miss;
    for (int looks = ticks / ticksBetweenLooksAtThePicture; looks >= 0; looks--) {
        for (const Box box : boxes(name)) {
            if (!onScreen(boxAround(box.center(), 1, 1))) continue;
            const bool drawn = isDrawn(box);
            balance += drawn ? 1 : -2;
            if (drawn) continue;
            tickOfMiss = tick();
            miss = box.center();
        }
        wait(std::min(ticksBetweenLooksAtThePicture, last - tick()));
    }
    if (balance >= 0) return;
    rewind(tickOfMiss);
    fail(
        say("inspect() reports a box “{}” at x = {}, y = {}, and draw() shows nothing there. Is it "
            "drawn in that place, and after whatever could cover it?",
            "inspect() informa de una caja «{}» en x = {}, y = {}, y draw() no muestra nada ahí. "
            "¿Se dibuja en ese lugar, y después de lo que podría taparla?",
            name, roundDown(miss.x), roundDown(miss.y)));
}

bool Check::shows(const Text& words) {
    return inEitherPicture([&](palanca::Language language) {
        return m_runner.picture(language).shows(palanca::spell(words, language));
    });
}

bool Check::showsNumber(int number) {
    return inEitherPicture(
        [&](palanca::Language language) { return m_runner.picture(language).showsNumber(number); });
}

int Check::soundsPlayed() const { return m_runner.soundsPlayed(); }
void Check::fail(const Text& whatHappened) { m_runner.fail(whatHappened); }
