#include "content/workspace/AssetImport.h"
#include "core/engine/devices/Listening.h"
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
        return AssetImport::copy(root.filePath(name), game.path(), root.filePath("attic"));
    }
};

} // namespace

class AssetImportTest : public QObject {
    Q_OBJECT

private slots:
    void theLinesThatItSuggestsBuildAndNameTheCopies() {
        const Importer importer;
        const auto picture = importer.bring("mi \"niño\" %2.PNG", pngOfSize(512, 256));
        const auto sound = importer.bring("a\\b.wav", wavFile(8000, 1, 8));
        QVERIFY(picture && sound);
        QCOMPARE(picture->code, "canvas.picture(\"mi _niño_ %2.PNG\", {20, 20, 128, 64});");
        QVERIFY(importer.game.exists(picture->name));

        Sitting sitting(
            TinyGame{.update = sound->code.toStdString(), .draw = picture->code.toStdString()}
                .source());
        sitting.steps(1);
        const std::string played = sitting.frame().outputs.sounds.at(0).file;
        QVERIFY(importer.game.exists(QString::fromStdString(played)));
    }

    void whatAGameCannotUseIsRefusedWithWhatIsNeeded_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("advice");
        QTest::newRow("photo.jpg") << QByteArray("x") << "export it as PNG";
        QTest::newRow("song.mp3") << QByteArray("x") << "export it as WAV";
        QTest::newRow("notes.txt") << QByteArray("x") << "PNG pictures or WAV sounds";
        QTest::newRow("cut.png") << pngOfSize(8, 8).left(40) << "damaged";
        QTest::newRow("empty.wav") << QByteArray() << "not a WAV";
        QTest::newRow("wide.png") << pngOfSize(2049, 1) << "2048 × 2048";
        QTest::newRow("long.wav") << wavFile(8000, 1, 8) + QByteArray(10 << 20, 0) << "10 MB";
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

    void aCopyGetsANameThatAnyDiskTakes() {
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
