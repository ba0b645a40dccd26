// palanca list, constants and set.

#include "CommandLine.h"
#include "content/game/GameFolder.h"
#include "support/Disk.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class SourceCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void listShowsEveryStockGameInOrder() {
        const std::vector<GameFolder> games = GameFolder::stock();
        const QStringList rows = callPalanca({"list"}).out.trimmed().split('\n');
        const QJsonArray json = jsonOf({"list", "--json", "--lang", "es"});
        QCOMPARE(rows.size(), games.size());
        QCOMPARE(json.size(), games.size());
        for (int i = 0; i < rows.size(); i++) {
            QVERIFY(rows[i].startsWith(games[i].id + ' '));
            QVERIFY(rows[i].contains(games[i].title.english));
            QCOMPARE(json[i]["id"].toString(), games[i].id);
            QCOMPARE(json[i]["genre"].toString(), games[i].genre.spanish);
        }
    }

    void constantsGivesValueRangeAndLine() {
        const QJsonArray json = jsonOf({"constants", samplePath("game-folder-v1"), "--json"});
        QCOMPARE(json.size(), 4);
        const QJsonObject speed{{"name", "SPEED"}, {"value", 60}, {"min", 10},   {"max", 300},
                                {"unit", "px/s"},  {"line", 6},   {"live", true}};
        QCOMPARE(json[0].toObject(), speed);
        QCOMPARE(json[3]["value"], true);
        const QString table = callPalanca({"constants", samplePath("game-folder-v1")}).out;
        QCOMPARE(table.section('\n', 1, 1).simplified(), "SPEED 60 px/s 10..300 6");
    }

    void setChangesNoOtherByteInAnyEncoding_data() {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QString>("mark");
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
            QTest::newRow(encoding) << QByteArray(encoding) << "";
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-32LE"})
            QTest::addRow("%s with a mark", encoding)
                << QByteArray(encoding) << QString(QChar::ByteOrderMark);
    }
    void setChangesNoOtherByteInAnyEncoding() {
        QFETCH(QByteArray, encoding);
        QFETCH(QString, mark);
        const auto file = [&](const char* speed, const char* on) -> QByteArray {
            const QString text = "// Año: SPEED = 1.5f\r\nconst float SPEED = %1;\r\n"
                                 "const bool ON = %2;\nthis does not build {";
            return QStringEncoder(encoding).encode(mark + text.arg(speed, on));
        };
        QVERIFY(!Files::write(m_path, file("1.5f", "true")));
        const CommandOutcome outcome = callPalanca({"set", m_path, "SPEED=-0,25", "ON=false"});
        QCOMPARE(outcome.out + outcome.err, "");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(*Files::read(m_path), file("-0.25f", "false"));
    }

    void setChangesNothingIfAnyValueIsWrong() {
        const QByteArray source = "const float SPEED = 1, GRAVITY = 2;";
        QVERIFY(!Files::write(m_path, source));
        for (const auto& [argument, cause] :
             {std::pair{"GRAVTY=3", "“GRAVTY”. The nearest name is “GRAVITY”"},
              std::pair{"GRAVITY=inf", "finite number, not “inf”"},
              std::pair{"GRAVITY", "NAME=VALUE"}}) {
            const CommandOutcome outcome = callPalanca({"set", m_path, "SPEED=5", argument});
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
            QCOMPARE(*Files::read(m_path), source);
        }
    }

    void setKeepsALinkAndTheFilesPermissions() {
        PALANCA_NOT_ON_WINDOWS("Windows has no such links.");
        const QString link = m_folder.filePath("link.cpp");
        QVERIFY(!Files::write(m_path, "const int A = 1;"));
        QVERIFY(QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(QFile::link(m_path, link));
        QCOMPARE(callPalanca({"set", link, "A=2"}).status, 0);
        QCOMPARE(*Files::read(m_path), "const int A = 2;");
        QVERIFY(!QFile::permissions(m_path).testFlag(QFile::ReadOther));
    }

    void aWrongCallSaysWhatIsWrong_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("list extra") << "“extra” is one argument too many";
        QTest::newRow("list --jsn") << "jsn";
        QTest::newRow("constants") << "Usage: palanca constants GAME";
        QTest::newRow("constants /") << "a game is a folder with a game.cpp";
        QTest::newRow("set game.cpp") << "An argument is missing";
        QTest::newRow("set /no/game.cpp A=1") << "There is no file “/no/game.cpp”";
    }
    void aWrongCallSaysWhatIsWrong() {
        QFETCH(QString, cause);
        const CommandOutcome outcome = callPalanca(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
    }

    void anUnknownGameGetsTheNearestName() {
        const QString id = GameFolder::stock().at(0).id;
        const CommandOutcome outcome = callPalanca({"constants", id.chopped(1)});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("The nearest name is “" + id + "”"), qPrintable(outcome.err));
    }

private:
    static QJsonArray jsonOf(const QStringList& arguments) {
        return QJsonDocument::fromJson(callPalanca(arguments).out.toUtf8()).array();
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("mi señal.cpp");
};

PALANCA_TEST(SourceCommandsTest)
#include "SourceCommandsTest.moc"
