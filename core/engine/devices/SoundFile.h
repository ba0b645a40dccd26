#pragma once

#include <QString>

#include <memory>
#include <vector>

namespace palanca {

/// Decodes a WAV, OGG, MP3 or FLAC file, whatever its name, into what the mixer takes: one channel
/// at samplesPerSecond.
class SoundFile {
public:
    explicit SoundFile(const QString& path);
    ~SoundFile();
    Q_DISABLE_COPY_MOVE(SoundFile)

    bool isOpen() const;
    /// The usual one for what it holds.
    QString suffix() const;
    /// As the file states it: one that was cut short has less.
    double seconds() const;
    /// To the start, if the file cannot go there.
    void seek(double seconds);
    /// The next fraction of a second, each sample between -1 and 1. Empty at the end.
    std::vector<float> read();
    /// The last read() met something that it could not decode, well before the end.
    bool isDamaged() const;
    /// It holds less than it states, as a download that was broken off does. Reading goes on
    /// from no particular place.
    bool isCutShort();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace palanca
