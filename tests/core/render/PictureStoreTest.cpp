#include "render/PictureStore.h"
#include "support/Test.h"

#include <QBuffer>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace palanca;

class PictureStoreTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(QSize size, QColor color = Qt::red, const char* format = "png",
                              QImage::Format pixels = QImage::Format_ARGB32) {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(color);
        QBuffer buffer;
        image.convertToFormat(pixels).save(&buffer, format);
        return buffer.data();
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
        write("game/renamed.png", encoded({2, 2}, Qt::red, "bmp"));
        write("game/wide.png", encoded({PictureStore::maxSide + 1, 1}));
        write("game/heavy.png",
              encoded({2, 2}) + QByteArray(PictureStore::maxFileMegabytes << 20, 0));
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
        QTest::newRow("too wide") << "wide.png"
                                  << "2048 × 2048 pixels";
        QTest::newRow("too heavy") << "heavy.png"
                                   << "16 MB";
        QTest::newRow("above") << "art/../../game-outside.png"
                               << "outside the";
        QTest::newRow("absolute") << m_root.filePath("game-outside.png") << "outside the";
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
