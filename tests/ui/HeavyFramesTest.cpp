#include "HeavyFrames.h"
#include "engine/render/GlDevice.h"

#include <QProcess>

using namespace palanca;
using namespace palanca::test;

class HeavyFramesTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowNeverWaitsForAFrame() {
        GlDevice::instance().waitUntilOpen();
        const HeavyGame game;
        Typist desk(game.path());
        QCOMPARE(desk.usesOpenGl(), qEnvironmentVariable("QT_XCB_GL_INTEGRATION") != "none");
        typeAndSaveDuringOneFrame(desk, game);
        resizeHideAndCloseDuringHeavyFrames(desk);
    }

    void norDoesItWithoutOpenGl() {
        QProcess run;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_XCB_GL_INTEGRATION", "none");
        run.setProcessEnvironment(environment);
        run.start(QCoreApplication::applicationFilePath(),
                  {"HeavyFramesTest", "theWindowNeverWaitsForAFrame"});
        QVERIFY(run.waitForFinished(120'000));
        QVERIFY2(run.exitStatus() == QProcess::NormalExit && run.exitCode() == 0,
                 run.readAll().constData());
    }
};

PALANCA_TEST(HeavyFramesTest)
#include "HeavyFramesTest.moc"
