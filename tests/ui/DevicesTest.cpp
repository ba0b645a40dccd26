#include "Desk.h"
#include "engine/devices/SdlSubsystem.h"
#include "support/ScopedVariable.h"
#include "support/VirtualPad.h"
#include "system/Files.h"

using namespace palanca;
using namespace palanca::test;

class DevicesTest : public QObject {
    Q_OBJECT

private slots:
    void aPadPluggedInLaterStartsTheGameAndItsJumpIsHeard() {
        const QTemporaryDir folder;
        const QString samples = folder.filePath("out.raw");
        const ScopedVariable driver("SDL_AUDIODRIVER", "disk");
        const ScopedVariable output("SDL_DISKAUDIOFILE", samples);
        const auto isSilent = [&samples] {
            const Result<QByteArray> bytes = Files::read(samples, 256 << 20);
            return !bytes || bytes->count('\0') == bytes->size();
        };
        Desk desk("runner");
        desk.document().setValues({{"PRACTICE", 1}});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(samples).size() > 0, 30'000);

        const SdlSubsystem sdl(SdlSubsystem::Kind::Gamepads);
        VirtualPad pad;
        const auto tapUntil = [&pad](int button, const std::function<bool()>& done) {
            for (int tap = 0; tap < 100 && !done(); tap++) { // a new pad takes a moment to be seen
                pad.tap(button);
                (void)QTest::qWaitFor(done, 300);
            }
            return done();
        };
        QVERIFY(isSilent());
        QVERIFY(tapUntil(SDL_CONTROLLER_BUTTON_START, [&] { return desk.scene() == "play"; }));
        QVERIFY(tapUntil(SDL_CONTROLLER_BUTTON_A, [&] { return !isSilent(); }));
        QTRY_VERIFY(desk.presses(GameKey::Space) > 0);
    }
};

PALANCA_TEST(DevicesTest)
#include "DevicesTest.moc"
