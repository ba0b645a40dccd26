#include "build/Confinement.h"

#include <QProcess>

#include <csignal>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace palanca {

void confine(QProcess& process, int memoryMiB, int processorSeconds) {
    process.setChildProcessModifier([memoryMiB, processorSeconds] {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const rlimit memory{rlim_t(memoryMiB) << 20, rlim_t(memoryMiB) << 20};
        const rlimit processor{rlim_t(processorSeconds), rlim_t(processorSeconds)};
        const rlimit none{};
        setrlimit(RLIMIT_DATA, &memory);
        setrlimit(RLIMIT_CPU, &processor);
        setrlimit(RLIMIT_CORE, &none);
    });
}

void endWithChildren(QProcess& process) {
    if (process.state() == QProcess::NotRunning) return;
    if (process.processId() > 0) ::kill(-pid_t(process.processId()), SIGKILL);
    process.kill();
    process.waitForFinished();
}

} // namespace palanca
