#include "support/System.h"

#include "support/Abandon.h"

namespace palanca::test {

bool isOnWindows() { return true; }

/// The user's profile cannot be moved, so scripts/test-windows makes up a user.
void useAsHome(const QDir& home) {
    qputenv("XDG_CACHE_HOME", home.filePath(".cache").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath(".config").toUtf8());
    for (const char* name : {"XDG_CONFIG_DIRS", "ProgramData"})
        qputenv(name, home.filePath("etc").toUtf8());
    home.mkdir("temp");
    qputenv("TMP", home.filePath("temp").toUtf8());
}

void withRoomFor(int /*bytes*/, const std::function<void()>& /*act*/) {
    abandon("Windows has no limit on the size of a process's files.");
}

} // namespace palanca::test
