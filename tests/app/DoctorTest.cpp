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
        const ScopedVariable compiler("PALANCA_CXX", "false"); // it is there, and does not work
        const ScopedVariable webCompiler("PALANCA_WEB_CXX", "no-such-compiler");
        const auto checks = examine({"--workspace", folder.filePath("file/work")});
        for (const auto& [name, remedy] : {std::pair{"sound", "speakers"},
                                           {"build", "--reinstall g++"},
                                           {"web", "clang-19 lld-19"},
                                           {"save", "file/work"},
                                           {"room", "Mend"}}) {
            QCOMPARE(checks[name]["passed"], QJsonValue(false));
            QVERIFY2(checks[name]["remedy"].toString().contains(remedy), name);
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
