#include "engine/art/Capture.h"
#include "engine/art/GifEncoder.h"
#include "support/Property.h"
#include "support/Sitting.h"
#include "support/Test.h"
#include "support/TinyGame.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

namespace {

/// By Qt's own reader, which shares no code with the library that writes them.
QList<QImage> framesOfGif(QImageReader& reader) {
    QList<QImage> frames;
    for (QImage frame; reader.read(&frame);) frames << frame.convertToFormat(QImage::Format_RGB32);
    return frames;
}

/// A white bar, half a pixel longer at each tick.
std::string growingBarGame() {
    return TinyGame{.top = "const Vec SCREEN = {400, 20};",
                    .draw = "canvas.clear(Color{0, 0, 90});"
                            "canvas.box({0, 0, float(game.tick / 2), 20}, Color{255, 255, 255});"}
        .source();
}

int lengthOfBar(const QImage& frame) {
    int length = 0;
    while (length < frame.width() && frame.pixel(length, 10) == qRgb(255, 255, 255)) length++;
    return length;
}

void checkFlatColorsComeBack() {
    QImage frame(anyInt(1, 40), anyInt(1, 30), QImage::Format_RGB32);
    frame.fill(Qt::white);
    GifEncoder encoder(frame.size(), 5);
    QList<QImage> frames;
    for (int count = anyInt(1, 5); count > 0; count--) {
        for (int boxes = anyInt(0, 8); boxes > 0; boxes--)
            QPainter(&frame).fillRect(
                anyInt(0, 30), anyInt(0, 20), anyInt(1, 20), anyInt(1, 20),
                QColor(17 * anyInt(0, 15), 17 * anyInt(0, 15), 17 * anyInt(0, 15)));
        encoder.add(frame);
        frames << frame;
    }
    QBuffer file;
    file.setData(encoder.finish());
    QImageReader reader(&file, "gif");
    RC_ASSERT(bool(framesOfGif(reader) == frames));
}

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Failure save(Capture::Kind kind, const Session& session, const QString& name) {
        Capture capture(kind, session, {}, m_folder.filePath(name));
        capture.start();
        capture.wait();
        return capture.failure();
    }

private slots:
    void flatColorsComeBackExactly() { QVERIFY(rc::check(checkFlatColorsComeBack)); }

    void aGifHoldsTheTenSecondsBeforeTheTickInViewAndLoops() {
        Sitting sitting(growingBarGame());
        sitting.open(sitting.recording(), 700, 760);
        sitting.settle();
        QVERIFY(!save(Capture::Kind::Animation, sitting, "long.gif"));

        QImageReader reader(m_folder.filePath("long.gif"));
        const QList<QImage> frames = framesOfGif(reader);
        QCOMPARE(frames.size() * reader.nextImageDelay(), 10'000);
        QCOMPARE(reader.loopCount(), -1);
        for (int i = 0; i < frames.size(); i++) QCOMPARE(lengthOfBar(frames[i]), (103 + 3 * i) / 2);
        QCOMPARE(frames.last().pixel(399, 0), qRgb(0, 0, 90));
    }

    void aScreenshotIsTheFrameInViewEnlarged() {
        Sitting sitting(growingBarGame());
        sitting.steps(20);
        QVERIFY(!save(Capture::Kind::Screenshot, sitting, "one.png"));
        const QImage picture(m_folder.filePath("one.png"));
        QCOMPARE(picture.size(), QSize(1280, 64));
        QCOMPARE(lengthOfBar(picture), 10 * 1280 / 400);

        const Failure failure = save(Capture::Kind::Screenshot, sitting, "one.png/two.png");
        QVERIFY(failure && failure->message.contains("one.png"));
    }

    void aCancelledGifLeavesNoFile() {
        Sitting sitting(growingBarGame());
        sitting.steps(20);
        Capture capture(Capture::Kind::Animation, sitting, {}, m_folder.filePath("cut.gif"));
        connect(&capture, &Capture::progressed, &capture, &QThread::requestInterruption,
                Qt::DirectConnection);
        capture.start();
        capture.wait();
        QVERIFY(capture.failure() && !QFile::exists(capture.path()));
    }
};

PALANCA_TEST(CaptureTest)
#include "CaptureTest.moc"
