#include "system/OperatingSystem.h"

#include <QStorageInfo>

#include <algorithm>
#include <array>
#include <memory>

#include <cxxabi.h>
#include <unistd.h>

namespace palanca::os {

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

void goWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "generic");
    qunsetenv("DISPLAY");
}

bool isErrorOutputATerminal() { return isatty(STDERR_FILENO) != 0; }

QString removableDrive() {
    for (const QStorageInfo& drive : QStorageInfo::mountedVolumes())
        if (!drive.isReadOnly() && drive.rootPath().contains("/media/")) return drive.rootPath();
    return {};
}

QString folderInMemory() { return "/dev/shm"; }

QString installCommand(const QString& packages) { return "sudo apt install " + packages; }

QString demangled(const QByteArray& symbol) {
    const std::unique_ptr<char, decltype(&std::free)> readable(
        abi::__cxa_demangle(symbol.constData(), nullptr, nullptr, nullptr), std::free);
    return QString::fromUtf8(readable ? readable.get() : symbol.constData());
}

} // namespace palanca::os
