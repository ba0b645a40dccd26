#include "support/System.h"

#include <QScopeGuard>

#include <csignal>

#include <sys/resource.h>

namespace palanca::test {

bool isOnWindows() { return false; }

void useAsHome(const QDir& home) {
    qputenv("HOME", home.path().toUtf8());
    for (const char* name : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "LANGUAGE"})
        qunsetenv(name);
    qputenv("XDG_CONFIG_DIRS", home.filePath("etc").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
}

void withRoomFor(int bytes, const std::function<void()>& act) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{rlim_t(bytes), before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const auto restore = qScopeGuard([&before] { setrlimit(RLIMIT_FSIZE, &before); });
    act();
}

} // namespace palanca::test
