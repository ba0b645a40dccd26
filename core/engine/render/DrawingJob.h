#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

class QThreadPool;

namespace palanca {

/// Draws one frame at a time away from the window's thread, since a frame can take seconds.
class DrawingJob : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const std::stop_token&)>;

    DrawingJob() = default;
    ~DrawingJob() override { stop(); }

    /// Not while busy. The work should look at its token often.
    void start(QThreadPool& threads, Work work);
    /// Abandons the frame, with no signal. Once this returns, the work touches nothing more.
    void stop();
    bool isBusy() const { return m_turn != nullptr; }

signals:
    void finished();

private:
    struct Turn;
    std::shared_ptr<Turn> m_turn;
};

} // namespace palanca
