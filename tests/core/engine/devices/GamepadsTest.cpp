#include "engine/devices/Gamepads.h"
#include "engine/devices/SdlSubsystem.h"
#include "support/Test.h"
#include "support/VirtualPad.h"

using namespace palanca;
using namespace palanca::test;

class GamepadsTest : public QObject {
    Q_OBJECT

    void note(GameKey key, bool down) {
        static const QStringList names{"left", "right", "up", "down", "space", "enter"};
        m_keys += (down ? "+" : "-") + names.value(int(withoutPad(key)));
        if (key >= GameKey::Pad2Left && key <= GameKey::Pad2Action) m_keys += "2";
    }

    std::optional<SdlSubsystem> m_sdl;
    std::optional<Gamepads> m_gamepads;
    QString m_keys;
    int m_count = 0;

private slots:
    void initTestCase() {
        // A real pad on the developer's desk stays out of it.
        qputenv("SDL_JOYSTICK_HIDAPI", "0");
        qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
        m_sdl.emplace(SdlSubsystem::Kind::Gamepads);
        QVERIFY(m_sdl->isRunning());
    }

    void init() {
        m_keys.clear();
        m_count = 0;
        m_gamepads.emplace();
        connect(&*m_gamepads, &Gamepads::keyChanged, this, &GamepadsTest::note);
        connect(&*m_gamepads, &Gamepads::countChanged, this, [this](int pads) { m_count = pads; });
    }

    void cleanup() { m_gamepads.reset(); }

    void everyButtonsTapCountsHoweverShort() {
        VirtualPad pad;
        QTRY_COMPARE(m_count, 1);
        for (const int button : {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_START})
            pad.tap(button);
        QTRY_COMPARE(m_keys,
                     "+left-left+right-right+up-up+down-down+space-space+space-space+enter-enter");
    }

    void theStickHasADeadZoneAndDoesNotChatter() {
        VirtualPad pad;
        QTRY_COMPARE(m_count, 1);
        for (const double amount : {0.2, 0.45, 0.0, 0.55, 0.45, 0.55, 0.4, -0.9, -0.2})
            pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, amount);
        pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
        QTRY_COMPARE(m_keys, "+right-right+left-left+up");
    }

    void eachOfTwoPadsKeepsItsPlayerAndAThirdJoinsTheFirst() {
        std::optional<VirtualPad> first(std::in_place);
        VirtualPad second;
        VirtualPad third;
        QTRY_COMPARE(m_count, 3);
        first->set(SDL_CONTROLLER_BUTTON_A, true);
        third.set(SDL_CONTROLLER_BUTTON_B, true);
        first->set(SDL_CONTROLLER_BUTTON_A, false);
        second.tap(SDL_CONTROLLER_BUTTON_A);
        third.set(SDL_CONTROLLER_BUTTON_B, false);
        QTRY_COMPARE(m_keys, "+space+space2-space2-space");

        m_keys.clear();
        first.reset();
        QTRY_COMPARE(m_count, 2);
        second.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QTRY_COMPARE(m_keys, "+up2-up2");
    }

    void unpluggingReleasesItsKeysAndTheNextPadWorks() {
        std::optional<VirtualPad> pad(std::in_place);
        QTRY_COMPARE(m_count, 1);
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, 1);
        QTRY_COMPARE(m_keys, "+down");
        pad.reset();
        QTRY_COMPARE(m_count, 0);
        QCOMPARE(m_keys, "+down-down");
        pad.emplace();
        QTRY_COMPARE(m_count, 1);
        pad->set(SDL_CONTROLLER_BUTTON_X, true);
        QTRY_COMPARE(m_keys, "+down-down+space");
    }

    void aPadThatSdlHasNoMapOfWorksToo() {
        VirtualPad pad(SDL_JOYSTICK_TYPE_UNKNOWN);
        QTRY_COMPARE(m_count, 1);
        QVERIFY(!SDL_IsGameController(SDL_NumJoysticks() - 1));
        pad.point(SDL_HAT_LEFTUP);
        pad.point(SDL_HAT_CENTERED);
        pad.tap(2);
        pad.tap(9);
        pad.tilt(0, 1);
        QTRY_COMPARE(m_keys, "+left+up-left-up+space-space+enter-enter+right");
    }
};

PALANCA_TEST(GamepadsTest)
#include "GamepadsTest.moc"
