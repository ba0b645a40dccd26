#include "engine/render/PictureStore.h"
#include "core/engine/render/Photos.h"
#include "engine/render/PictureFile.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QBuffer>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QtEndian>

using namespace palanca;

class PictureStoreTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(QSize size, QColor color = Qt::red, const char* format = "png",
                              QImage::Format pixels = QImage::Format_ARGB32) {
        QImage image(1, 1, QImage::Format_ARGB32);
        image.fill(color);
        QBuffer buffer;
        image.convertToFormat(pixels).scaled(size).save(&buffer, format);
        return buffer.data();
    }

    static QByteArray bigEndian(quint32 number) {
        QByteArray bytes(4, 0);
        qToBigEndian(number, bytes.data());
        return bytes;
    }

    static QByteArray chunk(const QByteArray& type, const QByteArray& data) {
        quint32 crc = ~0U;
        for (const char byte : QByteArray(type + data)) {
            crc ^= quint8(byte);
            for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xEDB88320 : 0);
        }
        return bigEndian(quint32(data.size())) + type + data + bigEndian(~crc);
    }

    /// One row of 16-bit pixels, given in hexadecimal, whose first colour is the transparent one.
    static QByteArray deepPng(const QByteArrayList& pixels) {
        const QByteArray first = QByteArray::fromHex(pixels.first());
        const QByteArray form =
            QByteArray::fromHex(first.size() == 2 ? "1000000000" : "1002000000");
        return QByteArray::fromHex("89504e470d0a1a0a") +
               chunk("IHDR", bigEndian(quint32(pixels.size())) + bigEndian(1) + form) +
               chunk("tRNS", first) +
               chunk("IDAT", qCompress(QByteArray::fromHex("00" + pixels.join())).mid(4)) +
               chunk("IEND", {});
    }

    void write(const QString& name, const QByteArray& bytes) {
        QFile file(m_root.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    QString game() const { return m_root.filePath("game"); }

    QTemporaryDir m_root;

private slots:
    void initTestCase() {
        QVERIFY(QDir().mkpath(game() + "/art"));
        write("game-outside.png", encoded({2, 2}));
        write("game/empty.png", {});
        write("game/cut.png", encoded({64, 64}).chopped(40));
        write("game/renamed.png", encoded({2, 2}, Qt::red, "ppm"));
        write("game/wide.png", encoded({6000, 6000}, Qt::black, "png", QImage::Format_Mono));
        write("game/heavy.png", encoded({2, 2}) + QByteArray(PictureFile::maxMegabytes << 20, 0));
        QVERIFY(QFile::link(m_root.filePath("game-outside.png"), game() + "/link.png"));
    }

    void aPictureIsReadOnceUntilTheFolderIsSetAgain() {
        PictureStore store;
        store.setFolder(game());
        write("game/art/niño.png", encoded({3, 2}));
        QCOMPARE(store.picture("art/niño.png").size(), QSize(3, 2));
        write("game/art/niño.png", encoded({5, 5}));
        QCOMPARE(store.picture("art/niño.png").size(), QSize(3, 2));
        store.setFolder(game());
        QCOMPARE(store.picture("art/niño.png").size(), QSize(5, 5));
    }

    void everyKindOfPngIsRead() {
        for (const auto pixels : {QImage::Format_Indexed8, QImage::Format_Grayscale8,
                                  QImage::Format_RGB888, QImage::Format_RGBA64}) {
            write("game/kind.png", encoded({3, 2}, Qt::white, "png", pixels));
            PictureStore store;
            store.setFolder(game());
            QCOMPARE(store.picture("kind.png").pixelColor(2, 1), QColor(Qt::white));
        }
    }

    void everyFormatIsReadWhateverItsNameUnlessItIsCutShort() {
        const QByteArray gif = QByteArray::fromHex("474946383961 01000100 800000 ff0000 000000"
                                                   "2c 00000000 01000100 00 02 024401 00 3b");
        for (const QByteArray& file :
             {gif, encoded({1, 1}), encoded({1, 1}, Qt::red, "jpeg"),
              encoded({1, 1}, Qt::red, "bmp"), encoded({32, 32}, Qt::red, "webp")}) {
            for (const QString name : {"any.png", "any.jpg"}) {
                write("game/" + name, file);
                PictureStore store;
                store.setFolder(game());
                const QImage picture = store.picture(name);
                QVERIFY2(!picture.isNull() && qRed(picture.pixel(0, 0)) > 245 &&
                             qBlue(picture.pixel(0, 0)) < 10,
                         file.left(12).toHex());
                QVERIFY2(!PictureFile::decode(file.chopped(3 + file.size() / 4), name),
                         file.left(12).toHex());
            }
        }
        write("game/tiny.webp", encoded({1, 1}, Qt::red, "webp"));
        PictureStore store;
        store.setFolder(game());
        QCOMPARE(store.picture("tiny.webp").size(), QSize(1, 1));
    }

    void aPhotoIsUprightAndSmallerAndAStripStaysWhole() {
        write("game/photo.jpg", test::photoOnItsSide({4000, 3000}));
        write("game/strip.png", encoded({6000, 100}));
        PictureStore store;
        store.setFolder(game());
        QCOMPARE(store.picture("photo.jpg").size(), QSize(1536, 2048));
        QVERIFY(test::isUprightPhoto(store.picture("photo.jpg")));
        QCOMPARE(store.picture("strip.png").size(), QSize(6000, 100));
    }

    void capitalsAndSplitAccentsDoNotMatterAndAnExactNameWins() {
        test::writeFile(game() + "/Mi Arte/NIN\u0303A.PNG", encoded({1, 1}));
        write("game/hero.png", encoded({2, 1}));
        write("game/Hero.png", encoded({3, 1}));
        write("game/piña.png", encoded({4, 1}));
        PictureStore store;
        store.setFolder(game());
        QCOMPARE(store.picture("mi arte/niña.png").width(), 1);
        QCOMPARE(store.picture("hero.png").width(), test::isOnWindows() ? 3 : 2); // one file, there
        QCOMPARE(store.picture("Hero.png").width(), 3);
        QCOMPARE(store.picture("PIN\u0303A.png").width(), 4);
        QVERIFY(store.picture("pina.png").isNull());
    }

    void inSixteenBitsOnlyTheExactTransparentColourIsClear() {
        write("game/rgb.png", deepPng({"ffff00008080", "ffff00008081", "0000ffff0000"}));
        write("game/grey.png", deepPng({"8080", "8081", "ffff"}));
        PictureStore store;
        store.setFolder(game());
        const auto row = [&store](const QString& name) {
            const QImage picture = store.picture(name);
            return QList<QRgb>{picture.pixel(0, 0), picture.pixel(1, 0), picture.pixel(2, 0)};
        };
        QCOMPARE(row("rgb.png"), QList<QRgb>({0, 0xffff0080, 0xff00ff00}));
        QCOMPARE(row("grey.png"), QList<QRgb>({0, 0xff808080, 0xffffffff}));
    }

    void aFollowedPictureIsReadAgainHoweverItChanges() {
        PictureStore store;
        store.setFolders({m_root.filePath("mine/later"), game()});
        store.followFiles();
        const auto width = [&store] { return store.picture("new/hero.png").width(); };
        QCOMPARE(width(), 0);
        for (const int renamedIn : {1, 2}) {
            test::writeFile(game() + "/new/hero.png", encoded({renamedIn, 1}));
            QTRY_COMPARE(width(), renamedIn);
        }
        write("game/new/hero.png", encoded({3, 1}));
        QTRY_COMPARE(width(), 3);
        test::writeFile(m_root.filePath("mine/later/new/hero.png"), encoded({4, 1}));
        QTRY_COMPARE(width(), 4);
        QVERIFY(test::isOnWindows() // Wine keeps a folder that is being watched
                    ? QFile::remove(m_root.filePath("mine/later/new/hero.png"))
                    : QDir(m_root.filePath("mine")).removeRecursively());
        QTRY_COMPARE(width(), 3);
    }

    void aComplaintIsDroppedWhenItsPictureArrivesOrIsLookedForAfresh() {
        PictureStore store;
        store.setFolder(game());
        store.followFiles();
        const QSignalSpy said(&store, &PictureStore::unusable);
        const QSignalSpy dropped(&store, &PictureStore::complaintDropped);
        QVERIFY(store.picture("late.png").isNull() && store.picture("never.png").isNull());
        test::writeFile(game() + "/late.png", encoded({1, 1}));
        QTRY_COMPARE(dropped.size(), 1);
        QCOMPARE(dropped[0], said[0]);
        store.setFolder(game());
        QCOMPARE(dropped.size(), 2);
        QCOMPARE(dropped[1], said[1]);
    }

    void anUnusablePictureIsNamedOnceWithItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "100%1.png"
                                 << "is not in";
        QTest::newRow("a folder") << "art"
                                  << "is not in";
        QTest::newRow("empty") << "empty.png"
                               << "damaged";
        QTest::newRow("cut short") << "cut.png"
                                   << "damaged";
        QTest::newRow("another format") << "renamed.png"
                                        << "not a PNG";
        QTest::newRow("too many pixels") << "wide.png"
                                         << "32 megapixels";
        QTest::newRow("too heavy") << "heavy.png"
                                   << "32 MB";
        QTest::newRow("above") << "art/../../game-outside.png"
                               << "outside the";
        QTest::newRow("absolute") << m_root.filePath("game-outside.png") << "outside the";
        if (!test::isOnWindows())
            QTest::newRow("linked") << "link.png"
                                    << "outside the";
    }

    void anUnusablePictureIsNamedOnceWithItsCause() {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        PictureStore store;
        store.setFolder(game());
        const QSignalSpy messages(&store, &PictureStore::unusable);
        QVERIFY(store.picture(name).isNull());
        QVERIFY(store.picture(name).isNull());
        QCOMPARE(messages.size(), 1);
        const QString message = messages[0][0].toString();
        QVERIFY2(message.contains(name) && message.contains(cause), qPrintable(message));
    }
};

PALANCA_TEST(PictureStoreTest)
#include "PictureStoreTest.moc"
