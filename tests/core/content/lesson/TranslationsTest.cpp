#include "support/Captures.h"
#include "support/Test.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace {

QStringList placeholdersOf(const QString& text) {
    QStringList found = palanca::test::capturesOf(R"(%L?(\d|n))", text);
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextInTheSourceHasItsSpanish() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("palanca_es.ts"));
        QVERIFY(QFile::copy(PALANCA_SOURCE_DIR "/translations/palanca_es.ts", file.fileName()));
        QCOMPARE(
            QProcess::execute(PALANCA_SOURCE_DIR "/scripts/update-translations", {file.fileName()}),
            0);
        QVERIFY(file.open(QIODevice::ReadOnly));

        QStringList wrong;
        QString english;
        int texts = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"source") english = xml.readElementText();
            if (!xml.isStartElement() || xml.name() != u"translation") continue;
            const bool unfinished = xml.attributes().hasAttribute("type");
            const QString spanish =
                xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            if (unfinished || spanish.isEmpty() ||
                placeholdersOf(spanish) != placeholdersOf(english))
                wrong << english;
            texts++;
        }
        QVERIFY(texts > 100);
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }
};

PALANCA_TEST(TranslationsTest)
#include "TranslationsTest.moc"
