#pragma once

#include "system/Result.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <vector>

namespace palanca {

/// All of a learner's work reaches the disk through this. What cannot be saved now waits in memory,
/// and is tried again until it can.
class Saver : public QObject {
    Q_OBJECT

public:
    /// It may run much later, and many times, so it works out its path each time.
    using Job = std::function<Failure()>;

    /// No job runs while `obstacle` gives a failure.
    explicit Saver(Job obstacle);

    /// False if it has to wait. It takes the place of a waiting job with that name.
    bool save(const QString& name, Job job);
    /// True if nothing is left waiting.
    bool retry();
    void giveUp(const QString& name);
    /// Why something is waiting, if anything is.
    Failure failure() const;

signals:
    /// Not again for a retry that fails in the same way.
    void failed(const palanca::Error& error);
    /// Nothing is waiting any more.
    void caughtUp();

private:
    struct Waiting {
        QString name;
        Job job;
        Error why;
    };
    Failure attempt(const QString& name, Job job);
    void settle();

    Job m_obstacle;
    std::vector<Waiting> m_waiting;
    QTimer m_retryTimer;
};

} // namespace palanca
