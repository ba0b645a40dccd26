#include "support/Children.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <csignal>

namespace palanca::test {

namespace {

QList<ChildProcess> childrenOf(qint64 parent) {
    QList<ChildProcess> children;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile file("/proc/" + id + "/stat");
        if (!file.open(QIODevice::ReadOnly)) continue;
        // After the name come the state and the parent; proc(5) gives the rest.
        const QString stat = QString::fromUtf8(file.readAll());
        const QStringList fields = stat.section(") ", -1).split(' ');
        if (fields.value(1).toLongLong() != parent) continue;
        const QList<ChildProcess> inside =
            stat.contains("(bwrap)") ? childrenOf(id.toInt()) : QList<ChildProcess>();
        children << inside.value(0, {id.toInt(), fields.value(0) == "R", fields.value(16).toInt()});
    }
    return children;
}

} // namespace

QList<ChildProcess> childProcesses() { return childrenOf(QCoreApplication::applicationPid()); }

QMap<int, QString> compilers() {
    QMap<int, QString> found;
    for (const QFileInfo& process : QDir("/proc").entryInfoList({"[0-9]*"}, QDir::Dirs))
        if (QFile::symLinkTarget(process.filePath() + "/cwd").startsWith(QDir::tempPath()))
            found[process.fileName().toInt()] =
                QFile::symLinkTarget(process.filePath() + "/exe").section('/', -1);
    return found;
}

void killProcess(int id) { kill(id, SIGKILL); }

int peakMemoryMiB(int id) {
    QFile status(QString("/proc/%1/status").arg(id));
    if (!status.open(QIODevice::ReadOnly)) return 0;
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1).toInt() /
           1024;
}

} // namespace palanca::test
