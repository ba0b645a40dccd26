#include "rig/Timing.h"

#include <QAbstractEventDispatcher>
#include <QEventLoop>
#include <QScopeGuard>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <future>

namespace palanca::benchmark {

double now() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(time).count();
}

double millisecondsOf(const std::function<void()>& work) {
    const double start = now();
    work();
    return now() - start;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(std::size_t(std::ceil(share * double(values.size()))) - 1);
}

void waitUntil(const std::function<bool()>& isDone) {
    QEventLoop loop;
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                     &loop, [&] {
                         if (isDone()) loop.quit();
                     });
    QTimer patience;
    patience.callOnTimeout([&loop] { loop.exit(1); });
    patience.start(std::chrono::minutes(2));
    if (loop.exec() != 0) giveUp("Something that was awaited did not happen in two minutes.");
}

void waitFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void runOnThread(const std::function<void()>& work) {
    QEventLoop loop;
    std::future<void> done = std::async(std::launch::async, [&] {
        const auto wake = qScopeGuard([&loop] { QMetaObject::invokeMethod(&loop, "quit"); });
        work();
    });
    loop.exec();
    done.get();
}

void giveUp(const QString& why) { throw std::runtime_error(why.toStdString()); }

} // namespace palanca::benchmark
