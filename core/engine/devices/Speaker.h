#pragma once

#include "runtime/wire/SoundCue.h"

#include <QObject>

#include <memory>

namespace palanca {

/// Plays a game's sounds. With no audio device it is silent, and starts when one appears.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(QObject* parent = nullptr);
    ~Speaker() override;

    /// Where WAV files are read from. Setting it again reads them again.
    void setFolder(const QString& folder) { setFolders({folder}); }
    void setFolders(const QStringList& folders);
    void play(const SoundCue& cue);
    /// As a slider's position: the signal follows its square, which sounds even to the ear.
    void setVolume(double zeroToOne);
    void setMuted(bool muted);
    void stopAll();
    /// The device is opened ahead of a running game's sounds, and let go while it is paused.
    void setGameRunning(bool running);

    /// Never waits, so it is false for a moment after construction.
    bool hasDevice() const;

signals:
    /// Once for each WAV file that cannot be played: its name, and what is wrong with it.
    void unusable(const QString& message);

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace palanca
