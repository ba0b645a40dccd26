#pragma once

#include <QList>
#include <QMap>

namespace palanca::test {

struct ChildProcess {
    int id = 0;
    bool isRunning = false; ///< and not waiting for anything
    int niceness = 0;
};

/// The processes that this test has started and not yet waited for. For one in the sandbox, that
/// is the program inside.
QList<ChildProcess> childProcesses();

/// The programs at work on this test's builds, by process id. On Windows, on anybody's.
QMap<int, QString> compilers();
/// As the system or a person would.
void killProcess(int id);
int peakMemoryMiB(int id);

} // namespace palanca::test
