#include "engine/devices/Gamepads.h"

#include "engine/devices/PadKeys.h"
#include "engine/devices/SdlSubsystem.h"

#include <SDL_events.h>

#include <condition_variable>
#include <map>
#include <memory>
#include <optional>

using namespace std::chrono_literals;

namespace palanca {
namespace {

std::optional<GameKey> keyOfKnownButton(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return GameKey::Left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return GameKey::Right;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return GameKey::Up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return GameKey::Down;
    case SDL_CONTROLLER_BUTTON_A:
    case SDL_CONTROLLER_BUTTON_B:
    case SDL_CONTROLLER_BUTTON_X:
    case SDL_CONTROLLER_BUTTON_Y: return GameKey::Space;
    case SDL_CONTROLLER_BUTTON_START: return GameKey::Enter;
    default: return std::nullopt;
    }
}

/// Where cheap USB pads have them.
std::optional<GameKey> keyOfUnknownButton(int button) {
    if (button < 4) return GameKey::Space;
    if (button == 7 || button == 9) return GameKey::Enter;
    return std::nullopt;
}

/// Reads SDL's events and not its states, so that a tap between two looks still counts.
class PadReader {
public:
    explicit PadReader(PadKeys::Listener listener) : m_keys(std::move(listener)) {}

    int count() const { return int(m_known.size() + m_unknown.size()); }

    void openAll() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) open(index);
    }

    void read() {
        SDL_GameControllerUpdate();
        SDL_Event event;
        while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
            handle(event);
    }

private:
    template <class Device>
    using Devices = std::map<int, std::unique_ptr<Device, void (*)(Device*)>>;

    void open(int index) {
        const int pad = SDL_JoystickGetDeviceInstanceID(index);
        if (m_known.contains(pad) || m_unknown.contains(pad)) return;
        if (SDL_GameController* known = SDL_GameControllerOpen(index)) {
            m_known.try_emplace(pad, known, SDL_GameControllerClose);
        } else if (SDL_Joystick* unknown = SDL_JoystickOpen(index)) {
            m_unknown.try_emplace(pad, unknown, SDL_JoystickClose);
            // A laptop's tilt sensor also calls itself a joystick.
            if (SDL_JoystickNumButtons(unknown) < 2) m_unknown.erase(pad);
        }
        if (m_known.contains(pad) || m_unknown.contains(pad)) m_keys.plug(pad);
    }

    void close(int pad) {
        m_known.erase(pad);
        m_unknown.erase(pad);
        m_keys.unplug(pad);
    }

    void handle(const SDL_Event& event) {
        switch (event.type) {
        case SDL_JOYDEVICEADDED: return openAll();
        case SDL_JOYDEVICEREMOVED: return close(event.jdevice.which);
        case SDL_CONTROLLERAXISMOTION:
            return axis(event.caxis.which, event.caxis.axis, event.caxis.value);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return button(event.cbutton, keyOfKnownButton(event.cbutton.button));
        default: return handleUnknownPad(event);
        }
    }

    /// SDL has no map of these pads, and gives their controls only by number.
    void handleUnknownPad(const SDL_Event& event) {
        const bool isButton = event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP;
        if (isButton && m_unknown.contains(event.jbutton.which))
            button(event.jbutton, keyOfUnknownButton(event.jbutton.button));
        if (event.type == SDL_JOYAXISMOTION && m_unknown.contains(event.jaxis.which))
            axis(event.jaxis.which, event.jaxis.axis, event.jaxis.value);
        if (event.type == SDL_JOYHATMOTION && m_unknown.contains(event.jhat.which)) hat(event.jhat);
    }

    void button(const auto& event, std::optional<GameKey> key) {
        if (key) m_keys.setButton(event.which, event.button, *key, event.state == SDL_PRESSED);
    }

    void axis(int pad, int axis, int value) {
        const float tilt = float(value) / SDL_JOYSTICK_AXIS_MAX;
        if (axis == SDL_CONTROLLER_AXIS_LEFTX)
            m_keys.setStick(pad, GameKey::Left, GameKey::Right, tilt);
        if (axis == SDL_CONTROLLER_AXIS_LEFTY)
            m_keys.setStick(pad, GameKey::Up, GameKey::Down, tilt);
    }

    void hat(const SDL_JoyHatEvent& event) {
        m_keys.setButton(event.which, event.hat, GameKey::Left, event.value & SDL_HAT_LEFT);
        m_keys.setButton(event.which, event.hat, GameKey::Right, event.value & SDL_HAT_RIGHT);
        m_keys.setButton(event.which, event.hat, GameKey::Up, event.value & SDL_HAT_UP);
        m_keys.setButton(event.which, event.hat, GameKey::Down, event.value & SDL_HAT_DOWN);
    }

    PadKeys m_keys;
    Devices<SDL_GameController> m_known;
    Devices<SDL_Joystick> m_unknown;
};

} // namespace

Gamepads::Gamepads(QObject* parent)
    : QObject(parent), m_thread([this](const std::stop_token& stop) { watch(stop); }) {}

/// Runs on a thread of its own, since finding and opening pads can take a while.
void Gamepads::watch(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    const auto pause = [&](std::chrono::milliseconds time) {
        std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    };
    pause(SdlSubsystem::windowsHeadStart);
    const SdlSubsystem sdl(SdlSubsystem::Kind::Gamepads);
    if (!sdl.isRunning()) return;
    PadReader reader([this](GameKey key, bool down) {
        QMetaObject::invokeMethod(this, [this, key, down] { emit keyChanged(key, down); });
    });
    reader.openAll();

    for (int count = 0; !stop.stop_requested();) {
        reader.read();
        if (std::exchange(count, reader.count()) != reader.count())
            QMetaObject::invokeMethod(this, [this, count] { emit countChanged(count); });
        pause(count > 0 ? 8ms : 250ms);
    }
}

} // namespace palanca
