#include "CommandLine.h"
#include "support/Test.h"

#include <fcntl.h>
#include <unistd.h>

using namespace palanca::test;

class TerminalPosixTest : public QObject {
    Q_OBJECT

private slots:
    void aTerminalGetsAProgressBarThatIsWiped() {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        QVERIFY(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
        QCOMPARE(
            callPalanca({"playtest", "runner", "--runs", "2", "--jobs", "1"}, {}, ptsname(terminal))
                .status,
            0);
        QByteArray shown(4096, '\0');
        shown.truncate(read(terminal, shown.data(), std::size_t(shown.size())));
        close(terminal);
        QVERIFY2(shown.contains("#] 100%") && shown.endsWith(" \r"), shown.constData());
    }
};

PALANCA_TEST(TerminalPosixTest)
#include "TerminalPosixTest.moc"
