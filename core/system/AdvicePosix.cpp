#include "system/Advice.h"

#include "system/Confinement.h"

#include <QRegularExpression>

namespace palanca {
namespace {

QString withApt(const QString& packages) { return "sudo apt install " + packages; }

/// AppArmor lets bubblewrap make its namespaces, and then refuses the first thing done in them.
bool soundsLikeAppArmor(const QString& words) {
    static const QRegularExpression refusal(
        "setting up uid map: Permission denied|RTM_NEWADDR: Operation not permitted");
    return words.contains(refusal);
}

} // namespace

QString Advice::compilerInstaller() { return withApt("g++"); }
QString Advice::compilerReinstaller() { return withApt("--reinstall g++ binutils"); }

QString Advice::webToolsInstaller() {
    return withApt("clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 "
                   "libclang-rt-19-dev-wasm32");
}

QString Advice::onGraphics() {
    return tr("Games still play, less smoothly. Install the drivers with: %1. If they are there, "
              "start Palanca with LIBGL_ALWAYS_SOFTWARE=1.")
        .arg(withApt("libgl1-mesa-dri"));
}

QString Advice::onSound() {
    return tr("Games play silently. Plug in speakers or headphones, choose them in the desktop's "
              "sound settings, and check that PipeWire or PulseAudio is running.");
}

QString Advice::lackOfSandbox(const QString& words) {
    if (!isSandboxInstalled())
        return tr("Other people's code needs bubblewrap to be safe, and this computer has none. "
                  "Install it with: %1")
            .arg(withApt("bubblewrap"));
    return tr("Other people's code needs bubblewrap to be safe, which does not work on this "
              "computer: %1")
        .arg(words.isEmpty() ? tr("“palanca doctor” may find the cause.") : words);
}

QString Advice::onSandbox(const QString& words) {
    if (soundsLikeAppArmor(words))
        return tr("AppArmor is stopping it. An administrator can allow it with: %1")
            .arg(
                "echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' "
                "| sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r "
                "/etc/apparmor.d/bwrap");
    return tr("Grading needs it, and without it games play with the user's own permissions. "
              "Install it with: %1, and let ordinary users make user namespaces.")
        .arg(withApt("bubblewrap"));
}

QString Advice::onOthersCode() {
    return tr("A game is a real program. Palanca shuts it off from your files if this computer "
              "allows that. If not, it can do all that you can, such as read or delete them.");
}

} // namespace palanca
