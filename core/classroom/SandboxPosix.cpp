#include "classroom/Sandbox.h"

#include "base/Installation.h"
#include "build/Builder.h"
#include "build/Confinement.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace palanca {
namespace {

constexpr int sandboxMemoryMiB = 1536; // for each process; the compiler asks for as much
constexpr int sandboxTasks = 64;       // the linker has a thread for each core, up to 32
constexpr qint64 sandboxScratchBytes = 256 << 20;
constexpr qint64 sandboxOutputLimit = 1 << 20;
constexpr const char* programInSandbox = "/palanca/bin/palanca";

/// The system's programs and libraries, and Palanca's own. Nothing else exists in there.
QStringList visibleInSandbox() {
    QStringList mounts{"--ro-bind", "/usr", "/usr"};
    for (const char* path : {"/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"})
        mounts << "--ro-bind-try" << path << path;
    mounts << "--ro-bind" << installation::program() << programInSandbox;
    mounts << "--ro-bind" << installation::player() << "/palanca/libexec/palanca/palanca-player";
    for (const QString name : {"api", "built", "translations"})
        mounts << "--ro-bind" << installation::shared(name) << "/palanca/share/palanca/" + name;
    return mounts;
}

void startInSandbox(QProcess& process, const QStringList& command, const QString& folder,
                    std::chrono::seconds timeLimit) {
    QStringList options{"--unshare-all",
                        "--unshare-user",
                        "--disable-userns",
                        "--die-with-parent",
                        "--new-session",
                        "--cap-drop",
                        "ALL"};
    options << visibleInSandbox() << "--ro-bind" << folder << "/work"
            << "--chdir"
            << "/work";
    options << "--size" << QString::number(sandboxScratchBytes) << "--tmpfs"
            << "/tmp";
    options << "--dev"
            << "/dev"
            << "--remount-ro"
            << "/dev"
            << "--remount-ro"
            << "/";
    // Set from inside, where the count leaves out the user's other processes.
    options << "prlimit" << QString("--nproc=%1").arg(sandboxTasks);

    QProcessEnvironment environment;
    environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
    environment.insert("HOME", "/tmp");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("PALANCA_CXX", QFileInfo(Builder::compiler()).fileName());
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    confine(process, sandboxMemoryMiB, std::max(60, int(timeLimit.count())));
    process.start(QStandardPaths::findExecutable("bwrap"), options + command);
}

void startTrusted(QProcess& process, const QStringList& arguments, const QString& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CACHE_HOME", folder); // a class would push the user's own builds out
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    constexpr int unlimited = std::numeric_limits<int>::max();
    confine(process, unlimited, unlimited);
    process.start(installation::program(), arguments);
}

} // namespace

Failure Sandbox::probe() const {
    if (m_protection == Protection::None) return std::nullopt;
    if (QStandardPaths::findExecutable("bwrap").isEmpty())
        return Error{tr("Grading runs other people's code, so it needs bubblewrap, and this "
                        "computer has none. Install it with: sudo apt install bubblewrap")};
    const QTemporaryDir folder;
    QProcess process;
    startInSandbox(process,
                   {"sh", "-c", R"("$PALANCA_CXX" --version && "$0" --version)", programInSandbox},
                   folder.path(), m_timeLimit);
    const Result<Outcome> outcome = wait(process);
    if (outcome && outcome->status == 0) return std::nullopt;
    return Error{tr("Grading runs other people's code, so it needs bubblewrap, which does not work "
                    "on this computer: %1")
                     .arg(outcome ? outcome->err : outcome.error().message)};
}

Result<Sandbox::Outcome> Sandbox::call(const QStringList& arguments, const QString& folder) const {
    if (m_cancelled) return Error{tr("The check was cancelled.")};
    QProcess process;
    if (m_protection == Protection::None)
        startTrusted(process, arguments, folder);
    else
        startInSandbox(process, QStringList{programInSandbox} + arguments, folder, m_timeLimit);
    return wait(process);
}

Result<Sandbox::Outcome> Sandbox::wait(QProcess& process) const {
    if (!process.waitForStarted(-1))
        return Error{tr("The check could not be started: %1.").arg(process.errorString())};
    const QDeadlineTimer deadline(m_timeLimit);
    QByteArray out;
    QByteArray err;
    Failure failure;
    while (!failure && process.state() != QProcess::NotRunning) {
        process.waitForFinished(50);
        out += process.readAllStandardOutput();
        err += process.readAllStandardError();
        if (m_cancelled) failure = Error{tr("The check was cancelled.")};
        if (out.size() + err.size() > sandboxOutputLimit)
            failure = Error{tr("The check was stopped, because it printed more than 1 MiB.")};
        if (deadline.hasExpired())
            failure =
                Error{tr("The check was stopped at its limit of %1 s.").arg(m_timeLimit.count())};
    }
    endWithChildren(process);
    if (failure) return *failure;
    // bubblewrap reports a signal as a shell does.
    if (process.exitStatus() == QProcess::CrashExit || process.exitCode() > 128)
        return Error{tr("The check ended before it had a result.")};
    return Outcome{process.exitCode(), out, QString::fromUtf8(err).trimmed()};
}

} // namespace palanca
