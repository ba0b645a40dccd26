#include "Dialogs.h"
#include "kit/look/Widgets.h"
#include "shell/window/DoctorDialog.h"
#include "shell/window/LearnerDialog.h"
#include "shell/window/LearnerWindow.h"
#include "support/Disk.h"
#include "support/ScopedVariable.h"
#include "system/Files.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QProcess>
#include <QPushButton>

using namespace palanca;
using namespace palanca::test;

/// A school's computer: several learners, a teacher's defaults, and a technician to report to.
class SharingTest : public QObject {
    Q_OBJECT

private slots:
    void eachLearnerGetsTheirOwnWorkAndTheRoomsDefaults() {
        const QString room = qEnvironmentVariable("XDG_CONFIG_DIRS") + "/palanca/room.json";
        QVERIFY(!Files::write(room, *Files::read(samplePath("room-v1.json"))));
        Translator translator;
        LearnerWindow computer(translator);
        const auto openRunner = [](MainWindow& window) {
            window.openGame(*GameFolder::find("runner"));
        };
        const auto source = [&computer]() -> SourceDocument& {
            return computer.window().findChild<Workbench*>()->game().document();
        };
        const auto changeTo = [&](const QString& name, const QStringList& keys) {
            answerWith(keys);
            computer.window().findChild<Actions*>()->changeLearner->trigger();
            return QTest::qWaitFor([&] { return computer.window().windowTitle().contains(name); },
                                   60'000);
        };

        answerWith({"a", "n", "a", "Return"});
        QVERIFY(computer.open(openRunner));
        QCOMPARE(presentLanguage(), Language::Spanish);
        QVERIFY(computer.window().findChild<Actions*>()->mute->isChecked());
        QVERIFY(!computer.window().findChild<Actions*>()->autoBuild->isChecked());
        source().setValues({{"GRAVITY", 1234}});

        QVERIFY(changeTo("leo", {"l", "e", "o", "Return"}));
        openRunner(computer.window());
        QCOMPARE(source().constant("GRAVITY")->value, 2200);

        QVERIFY(changeTo("ana", {"shift+Tab", "Return"}));
        QCOMPARE(source().constant("GRAVITY")->value, 1234);

        whenShown<QInputDialog>(*this, [](QInputDialog&) {
            QProcess::execute("xdotool", {"key", "e", "v", "a", "Return"});
        });
        computer.window().findChild<Actions*>()->changeName->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(computer.window().windowTitle().contains("— eva —"), 60'000);
        QCOMPARE(source().constant("GRAVITY")->value, 1234);
        QVERIFY(QFile::remove(room));
    }

    void theHelpMenuChecksTheComputerAndCopiesTheReport() {
        const QString report = doctorsReport();
        QVERIFY2(report.contains("✓ OpenGL: works"), qPrintable(report));
        QVERIFY2(report.contains("ready for a class"), qPrintable(report));
    }

    void withoutOpenGlTheReportSaysWhatToInstall() {
        const QString report = doctorsReport("none");
        QVERIFY2(report.contains("✗ OpenGL: fails"), qPrintable(report));
        QVERIFY2(report.contains("libgl1-mesa-dri"), qPrintable(report));
    }

private:
    void answerWith(const QStringList& keys) {
        whenShown<LearnerDialog>(*this, [keys](LearnerDialog&) {
            QProcess::execute("xdotool", QStringList{"key"} + keys);
        });
    }

    QString doctorsReport(const QString& glIntegration = "xcb_glx") {
        Desk desk;
        const ScopedVariable integration("QT_XCB_GL_INTEGRATION", glIntegration);
        whenShown<DoctorDialog>(*this, [&desk](DoctorDialog& dialog) {
            auto& copy = desk.find<QPushButton>("copy", &dialog);
            if (QTest::qWaitFor([&] { return copy.isEnabled(); }, 120'000)) copy.click();
            dialog.reject();
        });
        desk.actions().doctor->trigger();
        return QGuiApplication::clipboard()->text();
    }
};

PALANCA_TEST(SharingTest)
#include "SharingTest.moc"
