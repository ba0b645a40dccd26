#include "engine/run/PlayerProcess.h"

#include "engine/run/FaultLine.h"
#include "runtime/wire/Wire.h"
#include "syntax/source/LiveNumber.h"
#include "system/Installation.h"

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

bool needsSandbox(const Libraries& libraries) {
    const auto& [game, bot, checks] = libraries;
    const bool allShipped = game.isShipped && (bot.isEmpty() || bot.isShipped) &&
                            (checks.isEmpty() || checks.isShipped);
    return !allShipped && sandboxStarts();
}

} // namespace

void PlayerDismissal::operator()(PlayerProcess* player) const {
    player->disconnect();
    player->deleteLater();
}

Player PlayerProcess::start(Libraries libraries, QObject* owner, Priority priority) {
    Player player(
        new PlayerProcess(owner, {.priority = priority, .sandboxed = needsSandbox(libraries)}));
    player->load(std::move(libraries));
    return player;
}

Player PlayerProcess::startEmpty(QObject* owner) {
    return Player(new PlayerProcess(owner, {.sandboxed = sandboxStarts()}));
}

PlayerProcess::PlayerProcess(QObject* owner, const Confinement& confinement)
    : QObject(owner), m_isInSandbox(confinement.sandboxed) {
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &PlayerProcess::readReplies);
    connect(&m_process, &QProcess::readyReadStandardError, this, [this] {
        const QByteArray text = m_process.readAllStandardError();
        if (m_firstWords.isEmpty()) m_firstWords = text;
        emit printed(text);
    });
    // Queued, so that a failure to start is heard by whoever connects after this constructor.
    connect(&m_process, &QProcess::finished, this, &PlayerProcess::onEnded, Qt::QueuedConnection);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) onEnded();
        },
        Qt::QueuedConnection);
    startConfined(m_process, installation::player(), {"--serve"}, confinement);
}

bool PlayerProcess::load(Libraries libraries) {
    if (!m_isInSandbox && needsSandbox(libraries)) return false;
    m_libraries = std::move(libraries);
    const auto& [game, bot, checks] = m_libraries;
    m_process.waitForStarted(); // or its first request would wait for the window to repaint
    write(wire::encode(Load{game.bytes.toStdString(), bot.bytes.toStdString(),
                            checks.bytes.toStdString(), game.isShipped}));
    return !m_failed && m_process.state() == QProcess::Running;
}

PlayerProcess::~PlayerProcess() {
    for (QProcess* process : {&m_process, &m_lineFinder}) {
        process->disconnect(this);
        endWithChildren(*process);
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
        Record record{from, {next, end}};
        if (const std::optional<double> number = m_libraries.game.draggedNumber;
            number && from == 0)
            record.events.insert(record.events.begin(),
                                 Event::setAt(0, std::string(liveNumberName), *number));
        send(std::move(record));
        next = end;
        if (next != recording.events.end()) from = next->tick;
    } while (next != recording.events.end());
}

void PlayerProcess::send(Request request) { write(wire::encode(std::move(request))); }

void PlayerProcess::write(const std::string& bytes) {
    if (m_failed || m_process.state() == QProcess::NotRunning) return;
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
    if (!m_received.isEmpty() && !std::exchange(m_hasGreeted, true))
        m_received.remove(0, qsizetype(playerGreeting.size()));
    wire::Length length = 0;
    while (!m_failed && m_received.size() >= qsizetype(sizeof length)) {
        std::memcpy(&length, m_received.constData(), sizeof length);
        if (length > longestReply) return fail({});
        if (m_received.size() < qsizetype(sizeof length + length)) return;
        const auto reply = wire::decode<Reply>({m_received.constData() + sizeof length, length});
        m_received.remove(0, qsizetype(sizeof length + length));

        if (!reply) return fail({});
        deliver(*reply);
    }
}

void PlayerProcess::deliver(const Reply& reply) {
    if (const auto* fault = std::get_if<Fault>(&reply)) return fail(*fault);
    if (const auto* run = std::get_if<Played>(&reply)) return emit played(*run);
    if (const auto* news = std::get_if<Searched>(&reply)) return emit searched(*news);
    if (const auto* script = std::get_if<Checked>(&reply)) return emit checked(*script);
    if (const auto* answer = std::get_if<trace::Answer>(&reply)) {
        const auto* record = std::get_if<trace::Recorded>(answer);
        if (record && !isConsistent(record->picture)) return fail({.kind = Fault::Kind::BadMemory});
        return emit traced(*answer);
    }
    const auto& frame = std::get<Frame>(reply);
    if (!isConsistent(frame.picture))
        return fail({.kind = Fault::Kind::BadMemory, .tick = frame.tick});
    emit frameReady(frame);
}

/// A game's own crashes all come as Faults, and it has no say before the greeting.
void PlayerProcess::onEnded() {
    readReplies();
    if (m_hasGreeted && !wasKilled(m_process)) return fail({});
    Fault fault{.kind = Fault::Kind::ComputerFailed};
    if (!m_hasGreeted)
        (m_firstWords.isEmpty() ? m_process.errorString().toUtf8() : m_firstWords.simplified())
            .toStdString()
            .copy(fault.text.data(), fault.text.size() - 1);
    fail(fault);
}

/// Reports the fault once addr2line has found its line, or has turned out to be missing.
void PlayerProcess::fail(const Fault& fault) {
    if (std::exchange(m_failed, true)) return;
    m_process.kill();
    if (m_libraries.game.isEmpty()) return emit faulted(fault);
    const auto& [game, bot, checks] = m_libraries;
    const QByteArray& library = (fault.inBot ? bot : fault.inChecks ? checks : game).bytes;
    if (Result<ScratchFolder> folder = ScratchFolder::holding({{"library", library}}))
        m_faultedLibrary = std::move(*folder);
    QStringList arguments{"--inlines", "--exe", "library", "0"};
    for (const std::uint32_t address : fault.stack)
        if (address != 0) arguments << QString::number(address, 16);

    const auto report = [this, fault,
                         text = fault.inBot || fault.inChecks ? QByteArray() : game.text] {
        Fault located = fault;
        located.text.back() = '\0';
        if (m_lineFinder.isOpen()) located.line = lineToBlame(fault, m_lineFinder.readAll(), text);
        endWithChildren(m_lineFinder);
        m_faultedLibrary.reset();
        emit faulted(located);
    };
    connect(&m_lineFinder, &QProcess::finished, this, report);
    connect(&m_lineFinder, &QProcess::errorOccurred, this, [this, report] {
        if (m_lineFinder.error() == QProcess::FailedToStart) report();
    });
    startConfined(m_lineFinder, installation::tool("addr2line"), arguments,
                  {.sandboxed = m_faultedLibrary && !game.isShipped && sandboxStarts(),
                   .folder = m_faultedLibrary ? m_faultedLibrary->path() : "/"});
}

} // namespace palanca
