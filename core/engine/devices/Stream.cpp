#include "engine/devices/Stream.h"

#include <cmath>
#include <functional>

namespace palanca {
namespace {

constexpr std::size_t samplesReadAhead = std::size_t(2) * samplesPerSecond;
constexpr std::chrono::milliseconds streamReadingPace{100};

} // namespace

Stream::Stream(QString path, Playing playing) : m_path(std::move(path)), m_playing(playing) {}

void Stream::readAhead() {
    while (!m_isAllRead && m_samplesAhead < samplesReadAhead) {
        std::vector<float> part = readPart();
        m_isAllRead = part.empty();
        if (part.empty()) return;
        const std::scoped_lock lock(m_mutex);
        m_samplesAhead += part.size();
        m_parts.push_back(std::move(part));
    }
}

std::vector<float> Stream::readPart() {
    if (!m_file) {
        m_file.emplace(m_path);
        if (m_playing.fromSecond > 0 && m_file->seconds() > 0)
            m_file->seek(std::fmod(m_playing.fromSecond, m_file->seconds()));
    }
    std::vector<float> part = m_file->read();
    if (m_file->isDamaged()) m_isDamaged = true;
    if (!part.empty() || !m_playing.loops) return part;
    m_file->seek(0);
    return m_file->read();
}

float Stream::next() {
    if (m_place == m_part.size()) {
        if (m_samplesAhead == 0) return 0;
        const std::scoped_lock lock(m_mutex);
        m_part = std::move(m_parts.front());
        m_parts.pop_front();
        m_samplesAhead -= m_part.size();
        m_place = 0;
    }
    return m_part[m_place++];
}

double Stream::secondsLeft() const {
    if (m_playing.loops || !m_isAllRead) return INFINITY;
    return double(m_samplesAhead + m_part.size() - m_place) / samplesPerSecond;
}

std::shared_ptr<Stream> StreamReader::open(const QString& path, Playing playing) {
    auto stream = std::make_shared<Stream>(path, playing);
    const std::scoped_lock lock(m_mutex);
    m_streams.push_back(stream);
    m_hasNew = true;
    m_opened.notify_one();
    return stream;
}

void StreamReader::run(const std::stop_token& stop) {
    const auto hasNew = [this] { return m_hasNew; };
    std::unique_lock lock(m_mutex);
    while (!stop.stop_requested()) {
        std::erase_if(m_streams, std::mem_fn(&std::weak_ptr<Stream>::expired));
        m_streams.empty() ? m_opened.wait(lock, stop, hasNew)
                          : m_opened.wait_for(lock, stop, streamReadingPace, hasNew);
        m_hasNew = false;
        const std::vector<std::weak_ptr<Stream>> streams = m_streams;
        lock.unlock();
        for (const std::weak_ptr<Stream>& held : streams)
            if (const std::shared_ptr<Stream> stream = held.lock()) stream->readAhead();
        lock.lock();
    }
}

} // namespace palanca
