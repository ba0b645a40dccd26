#include "rig/Usage.h"

#include <QDir>
#include <QFile>

#include <ctime>
#include <map>

#include <sys/resource.h>

namespace palanca::benchmark {
namespace {

QString readProcFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QList<qint64> familyOf(qint64 process) {
    QList<qint64> family{process};
    const QDir threads(QString("/proc/%1/task").arg(process));
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        for (const QString& child :
             readProcFile(threads.filePath(thread + "/children")).split(' ', Qt::SkipEmptyParts))
            family += familyOf(child.toLongLong());
    return family;
}

} // namespace

double processorMilliseconds() {
    rusage ended{};
    getrusage(RUSAGE_CHILDREN, &ended);
    double total = 0;
    for (const timeval& time : {ended.ru_utime, ended.ru_stime})
        total += double(time.tv_sec) * 1e3 + double(time.tv_usec) / 1e3;
    for (const qint64 process : familyOf(QCoreApplication::applicationPid())) {
        clockid_t clock{};
        timespec time{};
        if (clock_getcpuclockid(pid_t(process), &clock) == 0 && clock_gettime(clock, &time) == 0)
            total += double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    }
    return total;
}

double memoryMiB(qint64 process) {
    double kibibytes = 0;
    std::map<QString, double> ofFiles; // by offset, device and inode
    for (const qint64 member : familyOf(process)) {
        QString mapping;
        double resident = 0;
        for (const QString& line :
             readProcFile(QString("/proc/%1/smaps").arg(member)).split('\n')) {
            const QStringList words = line.split(' ', Qt::SkipEmptyParts);
            if (words.size() < 2) continue;
            if (!words[0].endsWith(':')) mapping = words.mid(2, 3).join(' ');
            if (words[0] == "Rss:") resident = words[1].toDouble();
            if (words[0] != "Anonymous:") continue;
            kibibytes += words[1].toDouble();
            ofFiles[mapping] = std::max(ofFiles[mapping], resident - words[1].toDouble());
        }
    }
    for (const auto& [mapping, resident] : ofFiles) kibibytes += resident;
    return kibibytes / 1024;
}

} // namespace palanca::benchmark
