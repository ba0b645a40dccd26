#include "content/workspace/Saver.h"

namespace palanca {
namespace {

constexpr std::chrono::seconds saveRetryDelay(2);

} // namespace

Saver::Saver(Job obstacle) : m_obstacle(std::move(obstacle)) {
    m_retryTimer.setInterval(saveRetryDelay);
    connect(&m_retryTimer, &QTimer::timeout, this, &Saver::retry);
}

bool Saver::save(const QString& name, Job job) {
    const Failure why = attempt(name, std::move(job));
    settle();
    if (why) emit failed(*why);
    return !why;
}

bool Saver::retry() {
    const Failure before = failure();
    for (const Waiting& waiting : std::vector(m_waiting)) attempt(waiting.name, waiting.job);
    settle();
    const Failure after = failure();
    if (before && after && before->message != after->message) emit failed(*after);
    return !after;
}

void Saver::giveUp(const QString& name) {
    std::erase_if(m_waiting, [&name](const Waiting& waiting) { return waiting.name == name; });
    settle();
}

Failure Saver::failure() const { return m_waiting.empty() ? Failure() : m_waiting.front().why; }

Failure Saver::attempt(const QString& name, Job job) {
    Failure why = m_obstacle();
    if (!why) why = job();
    std::erase_if(m_waiting, [&name](const Waiting& waiting) { return waiting.name == name; });
    if (why) m_waiting.push_back({name, std::move(job), *why});
    return why;
}

void Saver::settle() {
    if (m_waiting.empty() != m_retryTimer.isActive()) return;
    if (!m_waiting.empty()) return m_retryTimer.start();
    m_retryTimer.stop();
    emit caughtUp();
}

} // namespace palanca
