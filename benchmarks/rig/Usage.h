#pragma once

#include <QCoreApplication>

/// What a process and all that descend from it have used.
namespace palanca::benchmark {

/// Of this process, with its children alive or ended. The X server is not one of them.
double processorMilliseconds();

/// PSS as it would be with no other program running: a page that several of them map counts
/// once, and in full. The kernel's own figure would fall with whatever else has Qt loaded.
double memoryMiB(qint64 process = QCoreApplication::applicationPid());

} // namespace palanca::benchmark
