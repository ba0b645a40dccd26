#include "engine/render/GlDevice.h"
#include "support/Test.h"

using namespace palanca;

class GlDeviceTest : public QObject {
    Q_OBJECT

private slots:
    void theOffscreenPlatformHasNoOpenGl() {
        PALANCA_NOT_ON_WINDOWS("The package has no such platform.");
        QVERIFY(!GlDevice::instance().waitUntilOpen());
    }
};

PALANCA_TEST(GlDeviceTest)
#include "GlDeviceTest.moc"
