#include "content/game/GameFolder.h"
#include "support/Test.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace palanca;

/// Every other test runs in the build folder, which can hold files that an installation lacks.
class InstallPosixTest : public QObject {
    Q_OBJECT

private slots:
    void anInstalledCopyPlaysItsGamesWithNoCompiler() {
        const QTemporaryDir place;
        const QString build = QCoreApplication::applicationDirPath() + "/..";
        QProcess install;
        install.start("cmake", {"--install", build, "--prefix", place.filePath("aula 1")});
        QVERIFY(install.waitForFinished(-1) && install.exitCode() == 0);

        QList<QStringList> calls{{"new", place.filePath("mine")},
                                 {"run", place.filePath("mine"), "--ticks", "1"}};
        for (const GameFolder& game : GameFolder::stock())
            calls += {{"run", game.id, "--ticks", "1"}, {"playtest", game.id, "--runs", "1"}};
        for (const QStringList& arguments : calls) {
            QProcess palanca;
            palanca.setEnvironment({"PATH=/nowhere", "HOME=" + place.path()});
            palanca.start(place.filePath("aula 1/bin/palanca"), arguments);
            QVERIFY(palanca.waitForFinished(-1));
            QVERIFY2(palanca.exitCode() == 0, palanca.readAllStandardError());
        }
    }
};

PALANCA_TEST(InstallPosixTest)
#include "InstallPosixTest.moc"
