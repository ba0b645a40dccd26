#pragma once

#include <QtGlobal>

#include <chrono>

namespace palanca {

/// Keeps one part of SDL running. Starting it can be slow, so do that away from the window's
/// thread.
class SdlSubsystem {
public:
    enum class Kind { Audio, Gamepads };

    /// For a thread that is started with the window: SDL loads libraries and forks as it starts,
    /// which would hold the window up.
    static constexpr std::chrono::milliseconds windowsHeadStart{200};

    explicit SdlSubsystem(Kind kind);
    ~SdlSubsystem();
    Q_DISABLE_COPY_MOVE(SdlSubsystem)

    bool isRunning() const { return m_running; }

private:
    quint32 m_flags;
    bool m_running = false;
};

} // namespace palanca
