#pragma once

#include <QtGlobal>

#include <SDL_gamecontroller.h>

#include <functional>

namespace palanca::test {

/// One of SDL's virtual pads, plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER)
        : m_joystick(SDL_JoystickOpen(SDL_JoystickAttachVirtual(type, 6, 15, 1))) {
        SDL_JoystickUpdate(); // SDL takes a stick's first position as its rest
    }
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(m_joystick);
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void set(int button, bool down) {
        apply([&] { SDL_JoystickSetVirtualButton(m_joystick, button, down); });
    }
    void tilt(int axis, double amount) {
        apply([&] { SDL_JoystickSetVirtualAxis(m_joystick, axis, Sint16(amount * 32767)); });
    }
    void point(Uint8 hat) {
        apply([&] { SDL_JoystickSetVirtualHat(m_joystick, 0, hat); });
    }

    /// Under SDL's lock, so that no poll can come between the press and the release.
    void tap(int button) {
        apply([&] {
            set(button, true);
            set(button, false);
        });
    }

private:
    static void apply(const std::function<void()>& change) {
        SDL_LockJoysticks();
        change();
        SDL_JoystickUpdate();
        SDL_UnlockJoysticks();
    }

    SDL_Joystick* m_joystick;
};

} // namespace palanca::test
