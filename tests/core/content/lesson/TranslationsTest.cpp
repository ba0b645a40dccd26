#include "support/Captures.h"
#include "support/Test.h"
#include "system/Files.h"
#include "system/Languages.h"

#include <QDirIterator>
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

QString projectText(const QString& path) {
    return QString::fromUtf8(*palanca::Files::read(QDir(PALANCA_SOURCE_DIR).filePath(path)));
}

/// The lessons' and the docs' files with those names, each with its text.
QMap<QString, QString> proseIn(const QStringList& names) {
    QMap<QString, QString> texts;
    for (const QString folder : {"/games", "/docs"})
        for (QDirIterator files(PALANCA_SOURCE_DIR + folder, names, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            texts[path] = projectText(path).simplified();
        }
    return texts;
}

/// The window's texts, by the element that holds them in the translation.
QStringList windowTexts(const QString& element) {
    QStringList texts;
    for (QXmlStreamReader xml(projectText("translations/palanca_es.ts")); !xml.atEnd();
         xml.readNext())
        if (xml.isStartElement() && xml.name() == element)
            texts << xml.readElementText(QXmlStreamReader::IncludeChildElements);
    return texts;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextInTheSourceHasItsSpanish() {
        PALANCA_NOT_ON_WINDOWS("It runs a shell script.");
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

    void noSpanishTextHasARejectedWord() {
        const QString table = projectText("docs/spanish.md").section("|---|\n", 1);
        QStringList words;
        for (QString cell : palanca::test::capturesOf(R"(\| ([^|\n]+) \|\n)", table))
            for (const QString& word : cell.remove('`').split(", "))
                words << QRegularExpression::escape(word);
        QVERIFY(words.contains("fichero"));
        const QRegularExpression rejected(R"((?<!\w)(?:)" + words.join('|') + R"()(?:e?s)?(?!\w))",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption);

        QMap<QString, QString> texts = proseIn({"*.es.md", "*.es.txt", "*.es.svg"});
        QVERIFY(texts.size() > 50);
        texts["the window"] = windowTexts("translation").join('\n');
        for (const QString path : {"README.es.md", "web/1-basics.js"})
            texts[path] = projectText(path);
        QStringList wrong;
        for (const QString& place : texts.keys())
            for (const QRegularExpressionMatch& found : rejected.globalMatch(texts[place]))
                wrong << place + ": " + found.captured();
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
    }

    void aPathThroughTheMenusIsSpeltAsInTheWindow() {
        QStringList labels = windowTexts("source") + windowTexts("translation");
        labels.replaceInStrings(QRegularExpression("[&…]"), "");
        QStringList steps;
        for (const QString& text : proseIn({"*.md"}))
            for (const QString& bold : palanca::test::capturesOf(R"(\*\*([^*]+)\*\*)", text))
                if (bold.contains(" → ")) steps << QString(bold).remove(u'…').split(" → ");
        QVERIFY(steps.contains("Historial"));
        steps.removeIf([&labels](const QString& step) { return labels.contains(step); });
        QVERIFY2(steps.isEmpty(), qPrintable(steps.join('\n')));
    }

    void qtsFileDialogSpeaksOurSpanish() {
        palanca::Translator translator;
        translator.use(palanca::Language::Spanish);
        QCOMPARE(QCoreApplication::translate("QAbstractFileIconProvider", "Folder",
                                             "All other platforms"),
                 "Carpeta");
        QCOMPARE(QCoreApplication::translate("QFileDialog", "Files of type:"), "Tipo de archivo:");
        translator.use(palanca::Language::English);
    }
};

PALANCA_TEST(TranslationsTest)
#include "TranslationsTest.moc"
