#include "engine/devices/Speaker.h"

#include "engine/devices/AudioOutput.h"
#include "engine/devices/ClipStore.h"
#include "engine/devices/Mixer.h"
#include "engine/devices/Stream.h"
#include "engine/devices/TunePlayer.h"

#include <QSet>

#include <map>

namespace palanca {
namespace {

constexpr qsizetype mostBadNotesTold = 20; // a game can make up a new tune every tick
constexpr qsizetype longestBadNoteTold = 40;

} // namespace

struct Speaker::Private {
    void applyGain() { mixer.setGain(muted ? 0 : volume * volume); }

    /// False if no one could hear it.
    bool wakeOutput() {
        if (muted) return false;
        output.wake();
        return output.state() != AudioOutput::State::Absent;
    }

    std::shared_ptr<Signal> playerOf(const std::string& name,
                                     const std::shared_ptr<const Clip>& clip, Playing playing) {
        if (!clip->isStreamed()) return std::make_shared<ClipPlayer>(clip, playing);
        std::shared_ptr<Stream> stream = reader.open(clip->path, playing);
        streams[name] = stream;
        return stream;
    }

    void refuseDamagedStreams() {
        std::erase_if(streams, [this](const auto& named) {
            const std::shared_ptr<Stream> stream = named.second.lock();
            if (!stream || !stream->isDamaged()) return !stream;
            clips.refuseAsDamaged(QString::fromStdString(named.first));
            return true;
        });
    }

    float volume = 1;
    bool muted = false;
    ClipStore clips;
    QSet<QString> badNotesTold;

    // The music that was last asked for: a file's, or a tune's.
    std::shared_ptr<const Clip> song;
    std::string notes;
    Tune tune;
    std::shared_ptr<Signal> music;

    std::map<std::string, std::weak_ptr<Stream>> streams; ///< by the name that the game used
    StreamReader reader;
    Mixer mixer;
    AudioOutput output{mixer};
};

Speaker::Speaker(QObject* parent) : QObject(parent), m_private(std::make_unique<Private>()) {
    m_private->clips.followFiles();
    connect(&m_private->clips, &ClipStore::unusable, this, &Speaker::unusable);
    connect(&m_private->clips, &ClipStore::complaintDropped, this, &Speaker::complaintDropped);
}

Speaker::~Speaker() = default;

void Speaker::setFolders(const QStringList& folders) {
    m_private->clips.setFolders(folders);
    m_private->badNotesTold.clear();
    m_private->notes.clear();
}

void Speaker::play(const SoundCue& cue) {
    // A broken file is reported even where it could not be heard.
    const std::shared_ptr<const Clip> clip =
        cue.file.empty() ? nullptr : m_private->clips.clip(QString::fromStdString(cue.file));
    if ((!clip && !cue.file.empty()) || !m_private->wakeOutput()) return;
    if (clip && clip->isStreamed()) m_private->mixer.fadeOut(cue.file);
    m_private->mixer.play(cue, clip ? m_private->playerOf(cue.file, clip, {}) : nullptr);
}

void Speaker::playMusic(const Music& music, double place) {
    Private& self = *m_private;
    self.refuseDamagedStreams();
    if (takeUp(music) || !self.mixer.hasMusic()) self.music.reset();
    if ((!self.song && self.notes.empty()) || !self.wakeOutput()) return stopMusic();
    if (!self.music)
        self.music =
            self.song ? self.playerOf(music.file, self.song, {.fromSecond = place, .loops = true})
                      : std::make_shared<TunePlayer>(self.tune, music, place);
    if (auto* player = dynamic_cast<TunePlayer*>(self.music.get())) player->follow(music);
    self.mixer.setMusic(self.music, music.volume);
}

/// True if it is another piece than before, or its file has been read again.
bool Speaker::takeUp(const Music& music) {
    Private& self = *m_private;
    const std::shared_ptr<const Clip> song =
        music.file.empty() ? nullptr : self.clips.clip(QString::fromStdString(music.file));
    if (song == self.song && music.notes == self.notes) return false;
    self.song = song;
    self.notes = music.notes;
    self.tune = Tune::read(music.notes);
    if (!self.tune.badNotes.isEmpty()) tellOfBadNote(self.tune.badNotes.first(), music.line);
    return true;
}

void Speaker::tellOfBadNote(const QString& note, int line) {
    QSet<QString>& told = m_private->badNotesTold;
    if (told.contains(note) || told.size() >= mostBadNotesTold) return;
    told.insert(note);
    emit badNote(tr("Line %1: “%2” is not a note, so the tune has a rest there.")
                     .arg(QString::number(line), note.left(longestBadNoteTold)));
}

void Speaker::stopMusic() {
    m_private->music.reset();
    m_private->mixer.setMusic(nullptr, 0);
}

void Speaker::setVolume(double zeroToOne) {
    m_private->volume = withinLimits(float(zeroToOne), 0, 1);
    m_private->applyGain();
}

void Speaker::setMuted(bool muted) {
    m_private->muted = muted;
    m_private->applyGain();
}

void Speaker::stopLongSounds() { m_private->mixer.fadeOutLongSounds(); }

void Speaker::stopAll() {
    stopMusic();
    m_private->mixer.fadeOutAll();
}

void Speaker::setGameRunning(bool running) {
    if (!running) stopMusic();
    m_private->mixer.holdLongSounds(!running);
    running && !m_private->muted ? m_private->output.wake() : m_private->output.doze();
}

bool Speaker::hasDevice() const { return m_private->output.hasDevice(); }

} // namespace palanca
