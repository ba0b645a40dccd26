#include "support/Children.h"

#include <QCoreApplication>
#include <QDir>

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

} // namespace palanca::test
