#pragma once

#include <QtGlobal>

namespace palanca {

/// Keeps one part of SDL running. Starting it can be slow, so do that away from the window's
/// thread.
class SdlSubsystem {
public:
    enum class Kind { Audio, Gamepads };

    explicit SdlSubsystem(Kind kind);
    ~SdlSubsystem();
    Q_DISABLE_COPY_MOVE(SdlSubsystem)

    bool isRunning() const { return m_running; }

private:
    quint32 m_flags;
    bool m_running = false;
};

} // namespace palanca
