#include "support/Test.h"
#include "system/Files.h"
#include "system/Json.h"
#include "system/Languages.h"
#include "system/Nearest.h"

#include <QTemporaryDir>

using namespace palanca;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void textReadsTheSameFromAnyEditor_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << QByteArray("a€\né");
        QTest::newRow("with a mark") << QByteArray("\xEF\xBB\xBF"
                                                   "a€\r\né");
        QTest::newRow("old Mac") << QByteArray("a€\ré");
        QTest::newRow("Windows-1252") << QByteArray::fromHex("61 80 0d0a e9");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe 6100 ac20 0d00 0a00 e900");
        QTest::newRow("UTF-16 BE") << QByteArray::fromHex("feff 0061 20ac 000a 00e9");
        QTest::newRow("UTF-16 unmarked") << QByteArray::fromHex("6100 ac20 0a00 e900");
    }
    void textReadsTheSameFromAnyEditor() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(*Files::readText(fileWith(bytes)), "a€\né");
    }

    void aWindowsAccentAtTheVeryEndIsNotLost() {
        QCOMPARE(*Files::readText(fileWith("caf\xE9")), "café");
    }

    void whatCannotBeReadIsNamed() {
        QVERIFY(Files::read("/no/such.txt").error().message.contains("no file “/no/such.txt”"));
        QVERIFY(Files::read(m_folder.path()).error().message.contains("is a folder"));
        QVERIFY(
            Files::readText(fileWith({"ab\0c", 4})).error().message.contains("not a text file"));
        QVERIFY(Files::read(fileWith(QByteArray(1 << 20, 'x'))));
        QVERIFY(Files::read(fileWith(QByteArray((1 << 20) + 1, 'x')))
                    .error()
                    .message.contains("1 MiB"));
    }

    void writingMakesTheFolderAndSaysWhenItCannot() {
        const QString path = m_folder.filePath("José Muñoz/Mis juegos/a.txt");
        QVERIFY(!Files::write(path, "hola"));
        QCOMPARE(*Files::read(path), "hola");
        QVERIFY(Files::write(path + "/under-a-file", "x")->message.contains("cannot be saved"));
    }

    void jsonCarriesItsVersion() {
        const QString path = m_folder.filePath("a.json");
        QVERIFY(!Json::write(path, 2, {{"name", "ñ"}}));
        QCOMPARE(Json::read(path, 2)->value("name"), "ñ");
        QVERIFY(Json::read(path, 1).error().message.contains("newer Palanca"));
        QVERIFY(Json::read(fileWith("{}"), 1));
        QVERIFY(
            Json::read(fileWith(R"({"version": "1"})"), 1).error().message.contains("“version”"));
    }

    void brokenJsonIsNamedByItsLine() {
        QVERIFY(Json::read(fileWith("{\n\"a\": 1,\n\"b\": oops\n}"), 1)
                    .error()
                    .message.contains("line 3"));
    }

    void aCommaTooManyIsNamed() {
        for (const char* text : {"{\"a\": 1,\n}", "{\"a\": [1,\n ]}"})
            QVERIFY2(Json::read(fileWith(text), 1)
                         .error()
                         .message.contains("line 2: JSON allows no comma"),
                     text);
    }

    void theNearestNameForgivesCaseSlipsAndParts() {
        const QStringList names{"GRAVITY", "JUMP_FORCE", "MAX_SPEED", "DT"};
        QCOMPARE(nearestName("gravedad", names), "GRAVITY");
        QCOMPARE(nearestName("JUPM_FORCE", names), "JUMP_FORCE");
        QCOMPARE(nearestName("max", names), "MAX_SPEED");
        QCOMPARE(nearestName("max", {}), "");
    }

    void numbersAndTextsFollowTheLanguage() {
        QCOMPARE(displayNumber(1500.25, Language::Spanish), "1500,25");
        QCOMPARE(displayNumber(1500.25, Language::English), "1500.25");
        QCOMPARE(Bilingual({"one", "uno"}).in(Language::Spanish), "uno");
        QCOMPARE(Bilingual({"one", ""}).in(Language::Spanish), "one");
        QCOMPARE(Bilingual({"", "uno"}).in(Language::English), "uno");
    }

private:
    QString fileWith(const QByteArray& bytes) const {
        const QString path = m_folder.filePath("sample");
        return Files::write(path, bytes) ? QString() : path;
    }

    QTemporaryDir m_folder;
};

PALANCA_TEST(BaseTest)
#include "BaseTest.moc"
