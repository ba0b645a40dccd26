#include "render/OpenGlProbe.h"
#include "render/GlRenderer.h"
#include "render/PictureStore.h"
#include "support/Test.h"

using namespace palanca;

class OpenGlProbeTest : public QObject {
    Q_OBJECT

private slots:
    void theOffscreenPlatformHasNoOpenGl() { QVERIFY(!openGlWorks()); }

    void aRendererWithoutAContextIsInvalidAndHarmless() {
        PictureStore pictures;
        GlRenderer renderer(pictures);
        renderer.render({}, {64, 64});
        QVERIFY(!renderer.isValid());
    }
};

PALANCA_TEST(OpenGlProbeTest)
#include "OpenGlProbeTest.moc"
