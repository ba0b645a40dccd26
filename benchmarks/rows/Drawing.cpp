// CPU per frame at 1280×720, beside LÖVE drawing the same scene.

#include "rows/Rows.h"

#include <QProcess>

namespace palanca::benchmark {
namespace {

constexpr std::chrono::seconds drawingTime{3};

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    const QByteArray output = process.readAllStandardOutput().trimmed();
    if (output.isEmpty())
        giveUp(program + " gave no answer. " + QString::fromUtf8(process.readAllStandardError()));
    return output;
}

double frameCostInLove(int shapes) {
    const QByteArray font = outputOf("fc-match", {"--format=%{file}", "Inter:bold"});
    return outputOf("love", {PALANCA_BENCHMARKS "/baseline", QString::number(shapes),
                             QString::number(drawingTime.count()), QString::fromUtf8(font)})
        .toDouble();
}

double frameCostInPalanca(int shapes) {
    const QTemporaryDir place;
    Window window(copyOfShapes(place));
    window.find<Actions>().fullScreen->trigger();
    waitFor(std::chrono::milliseconds(300));
    window.widget().showNormal();
    window.widget().setFixedSize(1280, 720);
    const Surface& surface = window.find<Viewport>().surface();
    waitUntil([&surface] { return surface.size() == QSize(1280, 720); });
    window.document().setValues({{"SHAPES", double(shapes)}});
    window.session().play();
    return window.processorPerFrame(drawingTime);
}

} // namespace

void measureDrawing(Table& table) {
    for (const int shapes : {600, 10'000})
        table.add(QString("CPU per frame, %1 shapes, against LÖVE").arg(shapes),
                  {frameCostInPalanca(shapes), "ms"}, {frameCostInLove(shapes), "ms"}, atMost(0.6));
}

} // namespace palanca::benchmark
