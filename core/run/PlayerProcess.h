#pragma once

#include "run/Recording.h"

#include <QProcess>

namespace palanca {

/// One player process, running one build. After a fault it is spent.
class PlayerProcess : public QObject {
    Q_OBJECT

public:
    explicit PlayerProcess(const QString& library, QObject* parent = nullptr);
    ~PlayerProcess() override;

    void begin(const Recording& recording);
    /// Tells the player that the recording has changed from tick `from` on.
    void update(const Recording& recording, Tick from);
    /// Answered by frameReady() or faulted().
    void show(const Show& request);
    /// Answered by frameReady() for each tick, or for each until faulted().
    void foresee(const Foresee& request);

    /// Before a Show with a Drive, or a Playout.
    void useBot(const QString& library);
    const QString& botLibrary() const { return m_botLibrary; }
    /// Answered by played() or faulted().
    void playOut(const Playout& request);
    /// Answered by checked() or faulted(), after which the process is spent.
    void runCheck(const RunCheck& request);

signals:
    void checked(const palanca::Checked& script);
    void played(const palanca::Played& run);
    void frameReady(const palanca::Frame& frame);
    void faulted(const palanca::Fault& fault);
    void printed(const QByteArray& text);

private:
    void send(Request request);
    void readReplies();
    void fail(const Fault& fault);

    QString m_library;
    QString m_botLibrary;
    QString m_checksLibrary;
    QProcess m_process;
    QProcess m_lineFinder;
    QByteArray m_received;
    bool m_isSending = false;
    bool m_failed = false;
};

} // namespace palanca
