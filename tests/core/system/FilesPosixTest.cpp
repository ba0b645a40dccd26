#include "support/Test.h"
#include "system/Files.h"

#include <QTemporaryDir>

#include <array>
#include <csignal>

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace palanca;

class FilesPosixTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void writingNeverReplacesAPipeOrADevice() {
        const QString path = m_folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        QVERIFY(Files::write(path, "x"));
        QVERIFY(!QFileInfo(path).isFile());
    }

    void beingKilledWhileSavingLeavesAWholeFile() {
        const std::array texts = {QByteArray(400'000, 'a'), QByteArray(300'000, 'b')};
        const QString path = m_folder.filePath("game.cpp");
        QVERIFY(!Files::write(path, texts[0]));
        for (int round = 0; round < 15; round++) {
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0)
                for (std::size_t i = 0;; i++) Files::write(path, texts.at(i % 2));
            usleep(1500 * round);
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            QVERIFY(*Files::read(path) == texts[0] || *Files::read(path) == texts[1]);
        }
    }
};

PALANCA_TEST(FilesPosixTest)
#include "FilesPosixTest.moc"
