#pragma once

#include "runtime/wire/Music.h"

#include <QObject>

#include <memory>

namespace palanca {

/// Plays a game's sounds and music. With no audio device it is silent, and starts when one appears.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(QObject* parent = nullptr);
    ~Speaker() override;

    /// Where sound files are read from. Setting it again reads them again.
    void setFolder(const QString& folder) { setFolders({folder}); }
    void setFolders(const QStringList& folders);
    /// A file long enough to be streamed takes the place of its own earlier copy.
    void play(const SoundCue& cue);
    /// For each frame that is played. Music that is not playing yet starts at `place`, which
    /// MusicPlaces gives.
    void playMusic(const Music& music, double place);
    void stopMusic();
    void stopLongSounds();
    /// As a slider's position: the signal follows its square, which sounds even to the ear.
    void setVolume(double zeroToOne);
    void setMuted(bool muted);
    void stopAll();
    /// The device is opened ahead of a running game's sounds, and let go while it is paused.
    /// A pause stops the music, and holds the long sounds.
    void setGameRunning(bool running);

    /// Never waits, so it is false for a moment after construction.
    bool hasDevice() const;

signals:
    /// Once for each file that cannot be played whole: its name, and what is wrong with it.
    void unusable(const QString& message);
    /// That file has changed, or is looked for afresh.
    void complaintDropped(const QString& message);
    /// Once for each word of a tune that is not a note.
    void badNote(const QString& message);

private:
    bool takeUp(const Music& music);
    void tellOfBadNote(const QString& note, int line);

    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace palanca
