#pragma once

#include "engine/devices/Clip.h"
#include "engine/devices/SoundFile.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace palanca {

/// Plays a long file, of which only the next two seconds are in memory. One thread reads ahead
/// and another plays, so a slow disk makes a gap in this sound and holds up nothing else.
class Stream : public Signal {
public:
    Stream(QString path, Playing playing);

    void readAhead();
    float next() override;
    double secondsLeft() const override;
    bool isDamaged() const { return m_isDamaged; }

private:
    std::vector<float> readPart();

    // The reading thread's.
    QString m_path;
    Playing m_playing;
    std::optional<SoundFile> m_file;

    std::mutex m_mutex; ///< for m_parts, and never held while the file is read
    std::deque<std::vector<float>> m_parts;
    std::atomic<std::size_t> m_samplesAhead = 0;
    std::atomic<bool> m_isAllRead = false;
    std::atomic<bool> m_isDamaged = false;

    // The playing thread's.
    std::vector<float> m_part;
    std::size_t m_place = 0;
};

/// The thread that reads ahead for each stream, for as long as someone holds it.
class StreamReader {
public:
    std::shared_ptr<Stream> open(const QString& path, Playing playing);

private:
    void run(const std::stop_token& stop);

    std::mutex m_mutex;
    std::condition_variable_any m_opened;
    std::vector<std::weak_ptr<Stream>> m_streams;
    bool m_hasNew = false;
    std::jthread m_thread{[this](const std::stop_token& stop) { run(stop); }}; // last, to end first
};

} // namespace palanca
