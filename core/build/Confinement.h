#pragma once

// What the IDE asks of the operating system about its children. A port replaces
// ConfinementPosix.cpp.

class QProcess;

namespace palanca {

/// Before start(): the process gets a group of its own and these limits, and dies with the IDE.
void confine(QProcess& process, int memoryMiB, int processorSeconds);

/// Ends a confined process and all that it started, and waits for it.
void endWithChildren(QProcess& process);

} // namespace palanca
