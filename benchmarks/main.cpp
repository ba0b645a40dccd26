// Measures the rows of docs/performance.md. scripts/benchmark gives it a display of its own.
// It exits with 1 if a target is missed, and with 2 if something could not be measured.

#include "engine/render/GlDevice.h"
#include "rows/Rows.h"

#include <QApplication>
#include <QThread>

#include <cstdio>

using namespace palanca::benchmark;

namespace {

const QList<std::pair<QString, void (*)(Table&)>> allRows{
    {"drawing", measureDrawing}, {"frames", measureFrames},      {"latency", measureLatency},
    {"reload", measureReload},   {"seeking", measureSeeking},    {"dragging", measureDragging},
    {"inside", measureInside},   {"bots", measureBots},          {"start", measureStart},
    {"memory", measureMemory},   {"idle", measureIdle},          {"tenfold", measureTenfold},
    {"grading", measureGrading}, {"general", measureGeneralBot},
};

QString processorName() {
    QFile file("/proc/cpuinfo");
    if (!file.open(QIODevice::ReadOnly)) return QSysInfo::currentCpuArchitecture();
    const QString text = QString::fromUtf8(file.readAll());
    return text.section("model name", 1, 1).section('\n', 0, 0).section(": ", 1);
}

QString rendererName() {
    palanca::GlDevice& device = palanca::GlDevice::instance();
    if (!device.waitUntilOpen() || !device.makeCurrent()) giveUp("OpenGL does not work here.");
    return device.rendererName();
}

void printMachine() {
    double load = 0;
    getloadavg(&load, 1);
    std::printf("%s, %d cores; %s; Qt %s; %s. Load at the start: %.1f.\n\n",
                qUtf8Printable(processorName()), QThread::idealThreadCount(),
                qUtf8Printable(QSysInfo::prettyProductName()), qVersion(),
                qUtf8Printable(rendererName()), load);
}

int measure(const QStringList& wanted) {
    QStringList names;
    for (const auto& row : allRows) names << row.first;
    for (const QString& name : wanted)
        if (!names.contains(name))
            giveUp(QString("There is no row “%1”. The rows are: %2.").arg(name, names.join(", ")));

    printMachine();
    Table table;
    for (const auto& [name, measureRow] : allRows)
        if (wanted.isEmpty() || wanted.contains(name)) measureRow(table);
    std::printf("\nTargets missed: %d.\n", table.missed());
    return table.missed() == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char* argv[]) {
    const QTemporaryDir home; // so that the user's settings and builds play no part
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    try {
        return measure(QApplication::arguments().mid(1));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
