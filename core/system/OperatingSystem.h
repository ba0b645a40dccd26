#pragma once

#include <QString>

/// The small things that differ from one system to another. A port replaces
/// OperatingSystemPosix.cpp.
namespace palanca::os {

/// Whether a window could be opened.
bool hasDisplay();
/// Before the application is made: Qt is to draw text with no display, whatever there is.
void goWithoutDisplay();
bool isErrorOutputATerminal();

/// Where a USB stick is mounted; empty if there is none.
QString removableDrive();
/// A folder that needs no room on any disk.
QString folderInMemory();

/// What an administrator types to get these, by their names in Debian.
QString installCommand(const QString& packages);
/// A function's name as it was written, from the linker's.
QString demangled(const QByteArray& symbol);

} // namespace palanca::os
