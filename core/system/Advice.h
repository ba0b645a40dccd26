#pragma once

#include <QCoreApplication>

namespace palanca {

/// How to mend what a computer lacks, which depends on its system.
class Advice {
    Q_DECLARE_TR_FUNCTIONS(Advice)

public:
    /// What to run.
    static QString compilerInstaller();
    static QString compilerReinstaller();
    static QString webToolsInstaller();

    static QString onGraphics();
    static QString onSound();

    /// Why there is no sandbox, given what it said when it was tried.
    static QString lackOfSandbox(const QString& words = {});
    static QString onSandbox(const QString& words);
    /// What other people's code could do here.
    static QString onOthersCode();
};

} // namespace palanca
