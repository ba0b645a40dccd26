#include "support/Children.h"

#include <QCoreApplication>
#include <QDir>

namespace palanca::test {

QList<ChildProcess> childProcesses() {
    QList<ChildProcess> children;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile stat("/proc/" + id + "/stat");
        if (!stat.open(QIODevice::ReadOnly)) continue;
        // After the name come the state and the parent; proc(5) gives the rest.
        const QStringList fields = QString::fromUtf8(stat.readAll()).section(") ", -1).split(' ');
        if (fields.value(1).toLongLong() == QCoreApplication::applicationPid())
            children.append({fields.value(0) == "R", fields.value(16).toInt()});
    }
    return children;
}

} // namespace palanca::test
