#pragma once

#include <QList>

namespace palanca::test {

struct ChildProcess {
    bool isRunning = false; ///< and not waiting for anything
    int niceness = 0;
};

/// The processes that this test has started and not yet waited for.
QList<ChildProcess> childProcesses();

} // namespace palanca::test
