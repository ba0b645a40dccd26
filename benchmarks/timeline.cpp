// For each stock game: how long a seek and a redraw of the ghosts take in a ten-minute run, against
// one frame of play on this computer, and how much memory an hour's run needs.
//
//     build/bin/timeline [ROUNDS]
//
// Every time includes painting the frame. It exits with 1 if a game misses a target.
#include "Measuring.h"
#include "base/Files.h"
#include "game/GameFolder.h"
#include "render/Painter.h"
#include "render/PictureStore.h"
#include "run/FaultText.h"
#include "studio/Ghosts.h"
#include "studio/Moments.h"
#include "studio/Traces.h"

#include <QDir>
#include <QGuiApplication>

using namespace palanca;

namespace {

constexpr double seekTarget = 50;    // milliseconds
constexpr double memoryTarget = 512; // MiB, as docs/timeline.md states

/// A stock game, paused at the end of a long run.
class LongRun {
public:
    LongRun(const GameFolder& game, Tick length) : m_length(length) {
        const BuildResult build = Builder::buildAndWait(*Files::readText(game.file("game.cpp")));
        if (!std::holds_alternative<Built>(build)) giveUp(game.id + " did not build.");
        m_pictures.setFolder(game.path);
        m_session.load(std::get<Built>(build));

        Recording recording = restlessRun(1, length);
        // The most that play records: the mouse never rests.
        for (Tick tick = 1; tick <= length; tick++)
            recording.events.push_back(Event::mouseAt(tick, {float(tick % 300), 100}));
        std::ranges::stable_sort(recording.events, {}, &Event::tick);
        if (open(recording)) return;
        // Even in practice a game can be won, and then Space would start another run.
        std::erase_if(recording.events,
                      [](const Event& event) { return event.key == GameKey::Space; });
        if (!open(recording)) giveUp(game.id + " ended its run early.");
    }

    Session& session() { return m_session; }

    double timeOf(const std::function<void()>& action, const Ghosts* ghosts = nullptr) {
        return millisecondsOf([&] {
            action();
            while (m_session.isBusy() || (ghosts && ghosts->isBusy()))
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            if (m_session.fault()) giveUp(FaultText::explain(*m_session.fault()));
            renderImage(m_session.frame().picture, {640, 360}, m_pictures);
        });
    }

    double seek(const Ghosts* ghosts = nullptr) {
        return timeOf([this] { m_session.seek(Tick(m_luck() % unsigned(m_length))); }, ghosts);
    }

    /// The first live slider, to somewhere new in the lower half of its range.
    double slide(const Ghosts& ghosts) {
        const std::vector<Constant>& constants = m_session.built()->constants;
        const auto slider = std::ranges::find_if(constants, [](const Constant& constant) {
            return constant.type == Constant::Type::Float && !constant.readAtStart;
        });
        const double value =
            std::lerp(slider->range().min, slider->range().max, double(m_luck() % 500) / 1000);
        return timeOf([&] { m_session.setValues({{slider->name, value}}); }, &ghosts);
    }

private:
    bool open(const Recording& recording) {
        timeOf([&] { m_session.open(recording, m_length, m_length); });
        return m_session.end() == m_length;
    }

    Tick m_length;
    Session m_session{1};
    PictureStore m_pictures;
    std::mt19937 m_luck{std::mt19937::result_type(m_length)};
};

std::vector<double> repeated(int rounds, const std::function<double()>& measure) {
    std::vector<double> times(rounds);
    std::ranges::generate(times, measure);
    return times;
}

bool reportTimes(const GameFolder& game, int rounds) {
    LongRun run(game, 10 * minute);
    Session& session = run.session();
    const double frame = median(repeated(rounds, [&] {
        run.seek();
        return run.timeOf([&] { session.step(); });
    }));
    const std::vector<double> seeks = repeated(rounds, [&] { return run.seek(); });

    run.timeOf([&] { session.seek(session.end()); });
    run.timeOf([&] { session.restart(); });
    const double back = run.timeOf([&] { session.seek({0, 10 * minute}); });

    Ghosts ghosts(session);
    const double firstGhost = run.timeOf([] {}, &ghosts);
    run.slide(ghosts);
    const double redraw = median(repeated(rounds, [&] {
        run.seek(&ghosts);
        return run.slide(ghosts);
    }));

    const double slowest = std::max(back, std::ranges::max(seeks));
    std::printf("%-10s %7.1f %7.1f %6.1f %8.1f %9.1f %7.1f %6.1f %11.0f  %s\n", qPrintable(game.id),
                frame, median(seeks), median(seeks) / frame, std::ranges::max(seeks), back, redraw,
                redraw / frame, firstGhost, slowest <= seekTarget ? "met" : "MISSED");
    return slowest <= seekTarget;
}

double statusOf(const QString& process, const QByteArray& field) {
    QFile status("/proc/" + process + "/status");
    if (!status.open(QIODevice::ReadOnly)) return 0;
    for (const QByteArray& line : status.readAll().split('\n'))
        if (line.startsWith(field)) return line.simplified().split(' ').value(1).toDouble();
    return 0;
}

/// In MiB: this process and its players.
double memoryInUse() {
    double kibibytes = statusOf("self", "VmRSS:");
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs))
        if (qint64(statusOf(process, "PPid:")) == QCoreApplication::applicationPid())
            kibibytes += statusOf(process, "VmRSS:");
    return kibibytes / 1024;
}

/// With all that the window would have at work: marks, plots, and two ghosts.
bool reportMemory(const GameFolder& game) {
    LongRun run(game, 60 * minute);
    const Moments moments(run.session());
    const Traces traces(run.session());
    const Ghosts ghosts(run.session());
    double most = 0;
    QTimer sampler;
    sampler.callOnTimeout([&most] { most = std::max(most, memoryInUse()); });
    sampler.start(50);
    int surveys = 0;
    QObject::connect(&moments, &Moments::changed, &sampler, [&surveys] { surveys++; });
    QObject::connect(&traces, &Traces::changed, &sampler, [&surveys] { surveys++; });
    run.slide(ghosts);
    run.slide(ghosts);
    while (surveys < int(run.session().runs().size()) + 1)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    most = std::max(most, memoryInUse());
    std::printf("%-10s %7.0f  %s\n", qPrintable(game.id), most,
                most <= memoryTarget ? "met" : "MISSED");
    return most <= memoryTarget;
}

} // namespace

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const int rounds = QCoreApplication::arguments().value(1, "100").toInt();
    if (rounds < 1) giveUp("Usage: timeline [ROUNDS]");

    std::printf("Milliseconds in a ten-minute run: medians of %d rounds, and their ratios to a "
                "frame.\nTarget: no seek over %.0f ms, in this run or back into the last.\n\n",
                rounds, seekTarget);
    std::printf("%-10s %7s %7s %6s %8s %9s %7s %6s %11s\n", "game", "frame", "seek", "ratio",
                "slowest", "last run", "ghosts", "ratio", "first ghost");
    bool allMet = true;
    for (const GameFolder& game : GameFolder::stock()) allMet = reportTimes(game, rounds) && allMet;

    std::printf("\nMiB for an hour's run, players included. Target: at most %.0f.\n\n",
                memoryTarget);
    for (const GameFolder& game : GameFolder::stock()) allMet = reportMemory(game) && allMet;
    return allMet ? 0 : 1;
}
