#include "CommandLine.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace palanca::test {

QList<QJsonObject> CommandOutcome::jsonLines() const {
    QList<QJsonObject> lines;
    for (const QString& line : out.split('\n', Qt::SkipEmptyParts))
        lines << QJsonDocument::fromJson(line.toUtf8()).object();
    return lines;
}

QJsonValue CommandOutcome::operator[](const char* key) const {
    return QJsonDocument::fromJson(out.toUtf8()).object().value(key);
}

CommandOutcome callPalanca(const QStringList& arguments, const QString& outputFile,
                           const QString& errorFile) {
    constexpr int patienceMs = 120'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    if (!outputFile.isEmpty()) process.setStandardOutputFile(outputFile);
    if (!errorFile.isEmpty()) process.setStandardErrorFile(errorFile, QIODevice::Append);
    process.start(QCoreApplication::applicationDirPath() + "/palanca", arguments);
    const bool ended =
        process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace palanca::test
