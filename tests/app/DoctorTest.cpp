#include "CommandLine.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace palanca;
using namespace palanca::test;

/// The window's test, which has a display, covers OpenGL that works.
class DoctorTest : public QObject {
    Q_OBJECT

private slots:
    void onASoundComputerOnlyTheDisplayIsMissing() {
        PALANCA_NOT_ON_WINDOWS("There is always a display, and no clang.");
        const QTemporaryDir folder;
        const auto checks = examine({"--workspace", folder.path()});
        for (const char* name : {"sound", "build", "save", "room", "web"})
            QVERIFY2(checks[name]["passed"].toBool(), name);
        QVERIFY(checks["opengl"]["message"].toString().contains("no display"));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void eachFailureComesWithItsRemedy() {
        const QTemporaryDir folder;
        QVERIFY(!Files::write(folder.filePath("file"), "in the way"));
        const QString room = qEnvironmentVariable("XDG_CONFIG_DIRS") + "/palanca/room.json";
        QVERIFY(!Files::write(room, "{\"mute\": true}"));
        const auto restore = qScopeGuard([&room] { QFile::remove(room); });
        const ScopedVariable audio("SDL_AUDIODRIVER", "none-such");
        const ScopedVariable compiler(
            "PALANCA_CXX", isOnWindows() ? "hostname" : "false"); // it is there, and does not work
        const ScopedVariable webCompiler("PALANCA_WEB_CXX", "no-such-compiler");
        const auto checks = examine({"--workspace", folder.filePath("file/work")});
        for (const auto& [name, remedy] :
             {std::pair{"sound", "speakers"},
              {"build", isOnWindows() ? "setup.exe" : "--reinstall g++"},
              {"web", isOnWindows() ? "LLVM" : "clang-19 lld-19"},
              {"save", "file/work"},
              {"room", "Mend"}}) {
            QCOMPARE(checks[name]["passed"], QJsonValue(false));
            QVERIFY2(checks[name]["remedy"].toString().contains(remedy), name);
        }
    }

    void aSandboxThatAppArmorStopsComesWithItsProfile() {
        PALANCA_NOT_ON_WINDOWS("There is no sandbox.");
        const QTemporaryDir folder;
        const QString bwrap = folder.filePath("bwrap");
        const ScopedVariable path("PATH", folder.path() + ':' + qEnvironmentVariable("PATH"));
        for (const auto& [words, isAppArmor] :
             {std::pair{"setting up uid map: Permission denied", true},
              {"loopback: Failed RTM_NEWADDR: Operation not permitted", true},
              {"No permissions to create new namespace", false}}) {
            QVERIFY(!Files::write(
                bwrap, QString("#!/bin/sh\necho 'bwrap: %1' >&2; exit 1").arg(words).toUtf8()));
            QVERIFY(QFile::setPermissions(bwrap,
                                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
            QCOMPARE(examine({})["sandbox"]["remedy"].toString().contains("apparmor_parser -r"),
                     isAppArmor);
        }
    }

private:
    static QMap<QString, QJsonObject> examine(const QStringList& options) {
        const CommandOutcome outcome = callPalanca(QStringList{"doctor", "--json"} + options);
        QMap<QString, QJsonObject> checks;
        if (outcome.status != 1) return checks; // no display is a failure
        for (const auto& check : QJsonDocument::fromJson(outcome.out.toUtf8()).array())
            checks[check.toObject().value("check").toString()] = check.toObject();
        return checks;
    }
};

PALANCA_TEST(DoctorTest)
#include "DoctorTest.moc"
