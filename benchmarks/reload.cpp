// How long a learner waits from the start of a build to the new frame, for each stock game, as a
// share of the time that this computer takes to compile a yardstick.
//
//     build/bin/reload [ROUNDS]
//
// It exits with 1 if a game misses a target.
#include "Measuring.h"
#include "base/Files.h"
#include "base/Installation.h"
#include "run/FaultText.h"
#include "run/Replay.h"

#include <QDir>

using namespace palanca;

namespace {

constexpr double reloadTarget = 0.4;  // of the yardstick, a minute into a run
constexpr double longRunTarget = 1.5; // ten minutes in, of the time at one minute

constexpr const char* yardstick = "#include <algorithm>\n#include <cmath>\n#include <random>\n"
                                  "#include <string>\n#include <vector>\nint main() {}\n";

/// Plays on through any endings, so that every tick is replayed.
Frame frameAt(const BuildResult& build, const Recording& recording, Tick tick) {
    if (!std::holds_alternative<Built>(build)) giveUp("A game did not build.");
    Reply reply = Replay(std::get<Built>(build), recording).goTo(tick, true);
    if (const auto* fault = std::get_if<Fault>(&reply)) giveUp(FaultText::explain(*fault));
    return std::get<Frame>(std::move(reply));
}

struct GameTimes {
    QString id;
    std::string source;
    Recording recording = restlessRun(1, 10 * minute);
    std::vector<double> atOneMinute;
    std::vector<double> atTenMinutes;

    double reload(Tick tick) {
        source += "// an edit, so that no earlier build serves\n";
        return millisecondsOf([&] { frameAt(Builder::buildAndWait(source), recording, tick); });
    }

    /// The share of a run's seconds that end in the scene "play".
    double sharePlaying() const {
        Replay replay(std::get<Built>(Builder::buildAndWait(source)), recording);
        int playing = 0;
        for (Tick tick = ticksPerSecond; tick <= 10 * minute; tick += ticksPerSecond)
            playing += std::get<Frame>(replay.goTo(tick, false)).report.scene == "play" ? 1 : 0;
        return playing / 600.0;
    }
};

std::vector<GameTimes> stockGames() {
    std::vector<GameTimes> games;
    const QDir folder(installation::shared("games"));
    for (const QString& id : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        games.push_back({id, *Files::readText(folder.filePath(id + "/game.cpp"))});
    return games;
}

double timeYardstick(const QTemporaryDir& folder) {
    const QString source = folder.filePath("yardstick.cpp");
    if (const Failure failure = Files::write(source, yardstick)) giveUp(failure->message);
    return millisecondsOf([&] {
        if (QProcess::execute(
                "g++", {"-std=c++20", "-O2", source, "-o", folder.filePath("yardstick")}) != 0)
            giveUp("The yardstick did not build.");
    });
}

bool report(const GameTimes& game, double yardstickTime) {
    const double one = median(game.atOneMinute);
    const double ten = median(game.atTenMinutes);
    const bool met = one <= reloadTarget * yardstickTime && ten <= longRunTarget * one;
    std::printf("%-10s %6.0f ms %6.2f %7.0f ms %9.2f %7.0f%%  %s\n", qPrintable(game.id), one,
                one / yardstickTime, ten, ten / one, 100 * game.sharePlaying(),
                met ? "met" : "MISSED");
    return met;
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const int rounds = QCoreApplication::arguments().value(1, "9").toInt();
    if (rounds < 1) giveUp("Usage: reload [ROUNDS]");
    const QTemporaryDir scratch;
    qputenv("XDG_CACHE_HOME", scratch.path().toUtf8());

    std::vector<GameTimes> games = stockGames();
    std::vector<double> yardstickTimes;
    for (int round = 0; round < rounds; round++) {
        yardstickTimes.push_back(timeYardstick(scratch));
        for (GameTimes& game : games) {
            game.atOneMinute.push_back(game.reload(minute));
            game.atTenMinutes.push_back(game.reload(10 * minute));
        }
    }

    std::printf("Medians of %d rounds. The yardstick takes %.0f ms.\n", rounds,
                median(yardstickTimes));
    std::printf("Targets: a ratio of at most %.1f, and 10 min / 1 min of at most %.1f.\n\n",
                reloadTarget, longRunTarget);
    std::printf("%-10s %9s %6s %10s %9s %8s\n", "game", "at 1 min", "ratio", "at 10 min", "10 / 1",
                "in play");
    bool allMet = true;
    for (const GameTimes& game : games) allMet = report(game, median(yardstickTimes)) && allMet;
    return allMet ? 0 : 1;
}
