#include "support/Disk.h"
#include "support/Test.h"

#include <QProcess>
#include <QTemporaryDir>

namespace palanca::test {

class LayersPosixTest : public QObject {
    Q_OBJECT

    static bool passes(const QString& checkout) {
        return QProcess::execute(PALANCA_SOURCE_DIR "/scripts/check-layers", {checkout}) == 0;
    }

private slots:
    void theSourceKeepsToItsLayers() { QVERIFY(passes(PALANCA_SOURCE_DIR)); }

    void aBreachIsFound_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("included");
        QTest::newRow("upwards") << "core/system/B.h" << QByteArray("content/game/A.h");
        QTest::newRow("a circle") << "core/engine/run/B.h" << QByteArray("engine/art/A.h");
        QTest::newRow("two panes") << "ui/panes/code/B.h" << QByteArray("panes/art/A.h");
    }
    void aBreachIsFound() {
        QFETCH(QString, file);
        QFETCH(QByteArray, included);
        const QTemporaryDir checkout;
        writeFile(checkout.filePath("core/engine/art/A.h"), "#include \"engine/run/A.h\"\n");
        writeFile(checkout.filePath("ui/panes/art/A.h"), "#include \"engine/run/A.h\"\n");
        QVERIFY(passes(checkout.path()));
        writeFile(checkout.filePath(file), "#include \"" + included + "\"\n");
        QVERIFY(!passes(checkout.path()));
    }
};

PALANCA_TEST(LayersPosixTest)

} // namespace palanca::test

#include "LayersPosixTest.moc"
