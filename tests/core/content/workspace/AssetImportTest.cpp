#include "content/workspace/AssetImport.h"
#include "core/engine/devices/Listening.h"
#include "core/engine/devices/SoundFiles.h"
#include "core/engine/render/Photos.h"
#include "support/Disk.h"
#include "support/Sitting.h"
#include "support/Test.h"
#include "support/TinyGame.h"
#include "system/Files.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

namespace {

QByteArray pngOfSize(int width, int height) {
    QImage image(width, height, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer file;
    image.save(&file, "png");
    return file.data();
}

struct Importer {
    QTemporaryDir root;
    QDir game{root.filePath("game")};

    Result<ImportedAsset> bring(const QString& name, const QByteArray& bytes) const {
        if (Failure failure = Files::write(root.filePath(name), bytes)) return *failure;
        const Result<ImportedAsset> asset = AssetImport::read(root.filePath(name));
        return !asset ? asset : AssetImport::store(*asset, game.path(), root.filePath("attic"));
    }
};

} // namespace

class AssetImportTest : public QObject {
    Q_OBJECT

private slots:
    void theLinesThatItSuggestsBuildAndNameTheCopies() {
        const Importer importer;
        const auto picture = importer.bring(
            isOnWindows() ? "mi _niño_ %2.PNG" : "mi \"niño\" %2.PNG", pngOfSize(512, 256));
        const auto sound =
            importer.bring(isOnWindows() ? "a_b.wav" : "a\\b.wav", wavFile(8000, 1, 8));
        QVERIFY(picture && sound);
        QCOMPARE(picture->code(), "canvas.picture(\"mi _niño_ %2.PNG\", {20, 20, 128, 64});");
        QVERIFY(importer.game.exists(picture->name));

        Sitting sitting(
            TinyGame{.update = sound->code().toStdString(), .draw = picture->code().toStdString()}
                .source());
        sitting.steps(1);
        const std::string played = sitting.frame().outputs.sounds.at(0).file;
        QVERIFY(importer.game.exists(QString::fromStdString(played)));
    }

    void whatAGameCannotUseIsRefusedWithWhatIsNeeded_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("advice");
        QTest::newRow("photo.tiff") << QByteArray("x") << "export it as PNG";
        QTest::newRow("song.m4a") << QByteArray("x") << "export it as OGG";
        QTest::newRow("notes.txt") << QByteArray("x") << "Bring pictures";
        QTest::newRow("notes.au") << QByteArray(999, 'x') << "export it as OGG";
        QTest::newRow("photo.jpg") << QByteArray("x") << "damaged";
        QTest::newRow("cut.png") << pngOfSize(8, 8).left(40) << "damaged";
        QTest::newRow("empty.wav") << QByteArray() << "not a WAV";
        QTest::newRow("heavy.png") << pngOfSize(1, 1) + QByteArray(32 << 20, 0) << "32 MB";
        QTest::newRow("long.wav") << wavFile(8000, 1, 8) + QByteArray(60 << 20, 0) << "60 MB";
    }
    void whatAGameCannotUseIsRefusedWithWhatIsNeeded() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, advice);
        const Importer importer;
        const Result<ImportedAsset> asset = importer.bring(QTest::currentDataTag(), bytes);
        QVERIFY(!asset && !importer.game.exists());
        const QString message = asset.error().message;
        QVERIFY2(message.contains(advice) && message.contains(QTest::currentDataTag()),
                 qPrintable(message));
    }

    void aPhotoIsCopiedUprightAndSmallerAndOtherPicturesAsTheyAre() {
        const Importer importer;
        QVERIFY(importer.bring("IMG_1.JPG", photoOnItsSide({4000, 3000}))->wasAdjusted);
        const QImage copy(importer.game.filePath("IMG_1.JPG"));
        QCOMPARE(copy.size(), QSize(1536, 2048));
        QVERIFY(isUprightPhoto(copy));
        QVERIFY(!importer.bring("a.jpg", pngOfSize(9, 9))->wasAdjusted);
        QCOMPARE(readFile(importer.game.filePath("a.jpg")), pngOfSize(9, 9));
    }

    void aFileIsJudgedByWhatItHoldsAndASongIsOfferedAsMusic() {
        const Importer importer;
        writeStairs(importer.root.filePath("long"), asMp3, 12);
        QCOMPARE(importer.bring("descarga", readFile(importer.root.filePath("long")))->code(),
                 "canvas.music(\"descarga.mp3\");");
        QCOMPARE(importer.bring("beep.png", wavFile(8000, 1, 8))->code(),
                 "playSound(\"beep.png\");");
        QCOMPARE(importer.bring("foto.heic", photoOnItsSide({8, 8}))->name, "foto.heic.jpeg");
        QCOMPARE(lineThatNames("\nf(\"Nin\u0303o.png\");", "niño.PNG").value_or(CodeLine()).number,
                 2);
    }

    void aCopyGetsANameThatAnyDiskTakes() {
        PALANCA_NOT_ON_WINDOWS("Windows allows no such names.");
        const Importer importer;
        QCOMPARE(importer.bring("Captura 10:15.png", pngOfSize(1, 1))->name, "Captura 10_15.png");
        QCOMPARE(importer.bring("nul.png", pngOfSize(1, 1))->name, "nul_.png");
        QVERIFY(!importer.bring("NUL.PNG", pngOfSize(2, 2))->keptCopy.isEmpty());
        QCOMPARE(importer.game.entryList(QDir::Files),
                 QStringList({"Captura 10_15.png", "nul_.png"}));
    }

    void aDifferentFileOfTheSameNameIsKept() {
        const Importer importer;
        for (int time = 0; time < 2; time++)
            QVERIFY(importer.bring("hero.png", pngOfSize(1, 1))->keptCopy.isEmpty());
        const QString kept = importer.bring("hero.png", pngOfSize(2, 2))->keptCopy;
        QCOMPARE(QImage(kept).width(), 1);
        QCOMPARE(QImage(importer.game.filePath("hero.png")).width(), 2);
    }
};

PALANCA_TEST(AssetImportTest)
#include "AssetImportTest.moc"
