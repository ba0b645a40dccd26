#include "run/PlayerProcess.h"

#include "base/Installation.h"
#include "wire/Wire.h"

#include <QFile>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace palanca {
namespace {

constexpr wire::Length longestReply = 64 << 20;
constexpr std::ptrdiff_t eventsSentAtOnce = 1000;

/// A game that wrote over its own process must not bring the window down with it.
bool isConsistent(const DrawList& list) {
    return std::ranges::all_of(list.shapes, [&list](const Shape& shape) {
        const std::size_t end = std::size_t(shape.first) + shape.count;
        if (shape.transform >= list.transforms.size()) return false;
        switch (shape.kind) {
        case Shape::Kind::Line: return shape.count == 2 && end <= list.points.size();
        case Shape::Kind::Polygon: return shape.count >= 3 && end <= list.points.size();
        case Shape::Kind::Text:
        case Shape::Kind::Picture: return end <= list.text.size();
        case Shape::Kind::Bitmap:
            return shape.size >= 1 && shape.size <= float(shape.count) && end <= list.pixels.size();
        default: return shape.kind <= Shape::Kind::Ring;
        }
    });
}

int firstGameLine(const QString& places) {
    static const QRegularExpression inGame(R"(/(?:game|bot|checks)\.cpp:([1-9]\d*))");
    return inGame.match(places).captured(1).toInt();
}

} // namespace

PlayerProcess::PlayerProcess(const QString& library, QObject* parent)
    : QObject(parent), m_library(library) {
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &PlayerProcess::readReplies);
    connect(&m_process, &QProcess::readyReadStandardError, this,
            [this] { emit printed(m_process.readAllStandardError()); });
    // Queued, so that a failure to start is heard by whoever connects after this constructor.
    const auto lost = [this] { fail({}); };
    connect(&m_process, &QProcess::finished, this, lost, Qt::QueuedConnection);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, lost] {
            if (m_process.error() == QProcess::FailedToStart) lost();
        },
        Qt::QueuedConnection);
    m_process.start(installation::player(), {library});
    m_process.waitForStarted(); // or its first request would wait for the window to repaint
}

PlayerProcess::~PlayerProcess() {
    for (QProcess* process : {&m_process, &m_lineFinder}) {
        process->disconnect(this);
        process->kill();
        process->waitForFinished();
    }
}

void PlayerProcess::begin(const Recording& recording) {
    send(Begin{recording.seed, recording.again});
    update(recording, 0);
}

void PlayerProcess::update(const Recording& recording, Tick from) {
    // In pieces: copies of a long run would leave the heap larger, here and in the player.
    auto next = std::ranges::lower_bound(recording.events, from, {}, &Event::tick);
    do {
        auto end = next + std::min(eventsSentAtOnce, recording.events.end() - next);
        while (end != recording.events.end() && end->tick == std::prev(end)->tick) ++end;
        send(Record{from, {next, end}});
        next = end;
        if (next != recording.events.end()) from = next->tick;
    } while (next != recording.events.end());
}

void PlayerProcess::show(const Show& request) { send(request); }

void PlayerProcess::foresee(const Foresee& request) { send(request); }

void PlayerProcess::useBot(const QString& library) {
    m_botLibrary = library;
    send(UseBot{QFile::encodeName(library).toStdString()});
}

void PlayerProcess::playOut(const Playout& request) { send(request); }

void PlayerProcess::runCheck(const RunCheck& request) {
    m_checksLibrary = QFile::decodeName(request.library.c_str());
    send(request);
}

void PlayerProcess::send(Request request) {
    if (m_failed || m_process.state() == QProcess::NotRunning) return;
    const std::string bytes = wire::encode(std::move(request));
    m_process.write(bytes.data(), qint64(bytes.size()));
    // QProcess would hold it back until the window has repainted.
    const QScopedValueRollback sending(m_isSending, true);
    if (m_process.state() == QProcess::Running) m_process.waitForBytesWritten(0);
}

void PlayerProcess::readReplies() {
    if (m_isSending) { // whoever is asking is not ready for an answer
        QMetaObject::invokeMethod(this, &PlayerProcess::readReplies, Qt::QueuedConnection);
        return;
    }
    m_received += m_process.readAllStandardOutput();
    wire::Length length = 0;
    while (!m_failed && m_received.size() >= qsizetype(sizeof length)) {
        std::memcpy(&length, m_received.constData(), sizeof length);
        if (length > longestReply) return fail({});
        if (m_received.size() < qsizetype(sizeof length + length)) return;
        const auto reply = wire::decode<Reply>({m_received.constData() + sizeof length, length});
        m_received.remove(0, qsizetype(sizeof length + length));

        if (!reply) return fail({});
        if (const auto* fault = std::get_if<Fault>(&*reply)) return fail(*fault);
        if (const auto* run = std::get_if<Played>(&*reply)) {
            emit played(*run);
            continue;
        }
        if (const auto* script = std::get_if<Checked>(&*reply)) {
            emit checked(*script);
            continue;
        }
        const auto& frame = std::get<Frame>(*reply);
        if (!isConsistent(frame.picture))
            return fail({.kind = Fault::Kind::BadMemory, .tick = frame.tick});
        emit frameReady(frame);
    }
}

/// Reports the fault once addr2line has found its line, or has turned out to be missing.
void PlayerProcess::fail(const Fault& fault) {
    if (std::exchange(m_failed, true)) return;
    m_process.kill();
    const QString library =
        fault.inBot ? m_botLibrary : (fault.inChecks ? m_checksLibrary : m_library);
    QStringList arguments{"--inlines", "--exe", library, "0"};
    for (const std::uint32_t address : fault.stack)
        if (address != 0) arguments << QString::number(address, 16);

    const auto report = [this, fault] {
        Fault located = fault;
        located.text.back() = '\0';
        if (m_lineFinder.isOpen())
            located.line = firstGameLine(QString::fromUtf8(m_lineFinder.readAll()));
        emit faulted(located);
    };
    connect(&m_lineFinder, &QProcess::finished, this, report);
    connect(&m_lineFinder, &QProcess::errorOccurred, this, [this, report] {
        if (m_lineFinder.error() == QProcess::FailedToStart) report();
    });
    m_lineFinder.start("addr2line", arguments);
}

} // namespace palanca
