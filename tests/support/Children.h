#pragma once

#include <QList>

namespace palanca::test {

struct ChildProcess {
    int id = 0;
    bool isRunning = false; ///< and not waiting for anything
    int niceness = 0;
};

/// The processes that this test has started and not yet waited for. For one in the sandbox, that
/// is the program inside.
QList<ChildProcess> childProcesses();

} // namespace palanca::test
