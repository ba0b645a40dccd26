#include "engine/devices/SdlSubsystem.h"

#include <QLibrary>

#include <SDL.h>

#include <QMutex>

#include <mutex>

namespace palanca {
namespace {

/// SDL counts the users of its parts for the whole process, and has no lock of its own for that.
constinit QBasicMutex sdlStartStopMutex;

void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

/// Without a sound card, ALSA prints a page of errors at every try.
void silenceAlsa() {
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    static const auto setHandler = reinterpret_cast<SetHandler>(
        QLibrary::resolve(QStringLiteral("asound"), 2, "snd_lib_error_set_handler"));
    if (setHandler) setHandler(ignoreAlsaError);
}

} // namespace

SdlSubsystem::SdlSubsystem(Kind kind)
    : m_flags(kind == Kind::Audio ? SDL_INIT_AUDIO : SDL_INIT_GAMECONTROLLER) {
    const std::scoped_lock lock(sdlStartStopMutex);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Palanca");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // no window here is SDL's
    if (kind == Kind::Audio) silenceAlsa();
    m_running = SDL_InitSubSystem(m_flags) == 0;
}

SdlSubsystem::~SdlSubsystem() {
    const std::scoped_lock lock(sdlStartStopMutex);
    if (m_running) SDL_QuitSubSystem(m_flags);
    SDL_TLSCleanup(); // SDL frees a thread's error text by itself only on threads that it started
}

} // namespace palanca
