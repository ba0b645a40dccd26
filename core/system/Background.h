#pragma once

#include <QObject>
#include <QThreadPool>

namespace palanca {

/// Does slow work on another thread, one job after another. Deleting it waits for the job under
/// way, and then nothing more is called.
class Background {
public:
    Background() { m_pool.setMaxThreadCount(1); }
    ~Background() { m_pool.clear(); }
    Q_DISABLE_COPY_MOVE(Background)

    /// `then` gets what `work` returns, on the thread that made this.
    template <class Work, class Then> void run(Work work, Then then) {
        m_pool.start([this, work, then] {
            QMetaObject::invokeMethod(
                &m_home, [then, result = work()] { then(result); }, Qt::QueuedConnection);
        });
    }

private:
    QObject m_home;
    QThreadPool m_pool;
};

} // namespace palanca
