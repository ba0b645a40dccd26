#pragma once

#include "compile/build/Library.h"
#include "engine/run/Recording.h"
#include "system/Confinement.h"
#include "system/ScratchFolder.h"

#include <QProcess>

#include <memory>

namespace palanca {

/// All that one player can play. The checks may be empty, and an empty bot is the general one.
struct Libraries {
    Library game;
    Library bot{};
    Library checks{};
};

class PlayerProcess;

/// Owns a player. Letting go silences it at once and ends it soon after, so that is safe in one of
/// its own signals.
struct PlayerDismissal {
    void operator()(PlayerProcess* player) const;
};
using Player = std::unique_ptr<PlayerProcess, PlayerDismissal>;

/// One player process, running one build. After a fault it is spent. It runs in the sandbox, where
/// one starts, unless Palanca shipped all of its libraries.
class PlayerProcess : public QObject {
    Q_OBJECT

public:
    /// It ends with `owner` at the latest, which must outlive the handle.
    static Player start(Libraries libraries, QObject* owner, Priority priority = Priority::Usual);
    /// For a build that is still being made: on Windows a process is slow to start.
    static Player startEmpty(QObject* owner);
    ~PlayerProcess() override;

    /// Only for an empty one. False if that has ended meanwhile, or if it is outside a sandbox that
    /// has been installed since.
    bool load(Libraries libraries);

    const Libraries& libraries() const { return m_libraries; }

    /// From the next begin() on.
    void setDraggedNumber(std::optional<double> value) { m_libraries.game.draggedNumber = value; }
    void begin(const Recording& recording);
    /// Tells the player that the recording has changed from tick `from` on.
    void update(const Recording& recording, Tick from);
    /// Answered by frameReady() or faulted().
    void show(const Show& request) { send(request); }
    /// Answered by frameReady() for each tick, or for each until faulted().
    void foresee(const Foresee& request) { send(request); }
    /// Answered by played() or faulted().
    void playOut(const Playout& request) { send(request); }
    /// Answered by searched() or faulted().
    void search(const Search& request) { send(request); }
    /// Answered by checked() or faulted(), after which the process is spent. It needs checks.
    void runCheck(const RunCheck& request) { send(request); }
    /// Answered by traced() or faulted(). The record of a crash comes before its fault.
    void ask(const trace::Question& question) { send(question); }

signals:
    void traced(const palanca::trace::Answer& answer);
    void checked(const palanca::Checked& script);
    void played(const palanca::Played& run);
    void searched(const palanca::Searched& news);
    void frameReady(const palanca::Frame& frame);
    void faulted(const palanca::Fault& fault);
    void printed(const QByteArray& text);

private:
    PlayerProcess(QObject* owner, const Confinement& confinement);
    void send(Request request);
    void write(const std::string& bytes);
    void readReplies();
    void deliver(const Reply& reply);
    void onEnded();
    void fail(const Fault& fault);

    bool m_isInSandbox;
    Libraries m_libraries;
    QProcess m_process;
    std::optional<ScratchFolder> m_faultedLibrary;
    QProcess m_lineFinder;
    QByteArray m_received;
    QByteArray m_firstWords; ///< of whatever kept it from starting
    bool m_hasGreeted = false;
    bool m_isSending = false;
    bool m_failed = false;
};

} // namespace palanca
