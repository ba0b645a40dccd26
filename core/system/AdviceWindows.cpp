#include "system/Advice.h"

namespace palanca {

QString Advice::compilerInstaller() {
    return "palanca-" + QCoreApplication::applicationVersion() + "-setup.exe";
}

QString Advice::compilerReinstaller() { return compilerInstaller(); }
QString Advice::webToolsInstaller() { return "winget install LLVM.LLVM"; }

QString Advice::onGraphics() {
    return tr(
        "Games still play, less smoothly. Install the graphics driver from Windows Update, or "
        "from the computer's maker.");
}

QString Advice::onSound() {
    return tr("Games play silently. Plug in speakers or headphones, and choose them in Windows' "
              "sound settings.");
}

QString Advice::lackOfSandbox(const QString& /*words*/) {
    return tr(
        "On Windows, Palanca has no sandbox to shut other people's code off from your files.");
}

QString Advice::onSandbox(const QString& /*words*/) {
    return tr(
        "Palanca asks before it grades or opens other people's code. For code that you do not "
        "trust, use an account with no files of yours, or Linux.");
}

QString Advice::onOthersCode() {
    return tr(
        "A game is a real program, and on Windows Palanca cannot shut it off from your files. "
        "It can do all that you can, such as read or delete them.");
}

} // namespace palanca
