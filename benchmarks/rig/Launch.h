#pragma once

#include "rig/Person.h"

#include <QProcess>
#include <QTemporaryDir>

namespace palanca::benchmark {

/// How to start a program, and a pixel that tells that its first frame is on the screen.
struct Program {
    static Program emptyWindow();
    /// On the course's first game.
    static Program palanca();

    QString name;
    QStringList arguments;
    QPoint place;
    QRgb color = 0;
};

/// A program from its start to its first frame, and for as long after as this object lives.
class Launch {
public:
    explicit Launch(const Program& program);
    ~Launch();
    Q_DISABLE_COPY_MOVE(Launch)

    double milliseconds() const { return m_milliseconds; }
    qint64 process() const { return m_process.processId(); }

private:
    QTemporaryDir m_workspace;
    QProcess m_process;
    double m_milliseconds = 0;
};

} // namespace palanca::benchmark
