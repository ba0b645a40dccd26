#include "engine/render/DrawingJob.h"

#include <QThreadPool>

#include <mutex>
#include <utility>

namespace palanca {

/// It outlives the job for as long as it waits in the pool's queue.
struct DrawingJob::Turn {
    std::stop_source stop;
    std::mutex working;
};

void DrawingJob::start(QThreadPool& threads, Work work) {
    m_turn = std::make_shared<Turn>();
    threads.start([this, turn = m_turn, work = std::move(work)] {
        const std::scoped_lock lock(turn->working);
        if (turn->stop.stop_requested()) return;
        work(turn->stop.get_token());
        QMetaObject::invokeMethod(this, [this, turn] {
            if (turn != m_turn) return;
            m_turn.reset();
            emit finished();
        });
    });
}

void DrawingJob::stop() {
    const std::shared_ptr<Turn> turn = std::exchange(m_turn, nullptr);
    if (!turn) return;
    turn->stop.request_stop();
    const std::scoped_lock lock(turn->working);
}

} // namespace palanca
