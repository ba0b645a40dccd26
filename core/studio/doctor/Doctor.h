#pragma once

#include "system/Result.h"

#include <QCoreApplication>

namespace palanca {

/// What came of trying one thing that Palanca needs from a computer.
struct Diagnosis {
    QString check; ///< its name for scripts
    QString title;
    QString found{};
    QString remedy{}; ///< empty if it works
    bool isOptional = false;

    bool works() const { return remedy.isEmpty(); }
};

/// Tries each thing for real, as the window would use it. Its calls block.
class Doctor {
    Q_DECLARE_TR_FUNCTIONS(Doctor)

public:
    /// The versions and the machine, for whoever is sent the report.
    static QStringList describeComputer();

    static Diagnosis tryOpenGl();
    static Diagnosis trySound();
    static Diagnosis tryBuilding();
    static Diagnosis tryWebBuilding();
    static Diagnosis trySaving(const QString& workspaceFolder);
    static Diagnosis tryRoomFile();
    static Diagnosis trySandbox();

private:
    static Result<QString> drawInAChildProcess();
    static Failure buildAndPlay();
};

} // namespace palanca
