#include "content/game/GameFolder.h"

#include "support/Disk.h"
#include "support/Test.h"
#include "system/Files.h"

#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

class GameFolderTest : public QObject {
    Q_OBJECT

private slots:
    void version1StillOpens() {
        const GameFolder game = *GameFolder::find(samplePath("game-folder-v1"));
        QCOMPARE(game.id, "firefly");
        QCOMPARE(game.order, 3);
        QCOMPARE(game.title.in(Language::Spanish), "Luciérnaga");
        QCOMPARE(game.genre.in(Language::English), "Toy");
        QCOMPARE(game.teaches.in(Language::Spanish), "Cómo mover un punto.");
        QCOMPARE(game.cardRecording, "card.input");
        QCOMPARE(game.cardTick, 60);
        QVERIFY(game.touchKeys == std::vector({GameKey::Left, GameKey::Right, GameKey::Enter}));
        QCOMPARE(game.reference(), game.path);
    }

    void aSourceAloneIsAGame() {
        QVERIFY(!Files::write(m_root.filePath("Mi juego/game.cpp"), ""));
        const GameFolder game = *GameFolder::find(m_root.filePath("Mi juego/"));
        QCOMPARE(game.title.in(Language::English), "Mi juego");
        QCOMPARE(game.touchKeys.size(), 6);
    }

    void aFolderWithNoSourceIsNot() {
        QVERIFY(GameFolder::find(m_root.path()).error().message.contains("with a game.cpp"));
    }

    void stockGamesAreFoundByIdAndComeInOrder() {
        const std::vector<GameFolder> games = GameFolder::stock();
        QVERIFY(std::ranges::is_sorted(games, {}, &GameFolder::order));
        const QString id = games.at(0).id;
        QCOMPARE(GameFolder::find(id)->reference(), id);
        QVERIFY(GameFolder::find(id + 'x').error().message.endsWith("“" + id + "”."));
    }

    void claimingAStockIdDoesNotMakeAGameStock() {
        const QByteArray id = GameFolder::stock().at(0).id.toUtf8();
        QVERIFY(!openedWith("{\"id\": \"" + id + "\"}")->isStock);
    }

    void theCardsRecordingStaysInsideTheFolder() {
        QCOMPARE(openedWith(R"({"card": {"recording": "../a.input"}})")->cardRecording, "a.input");
    }

    void aBadManifestIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow(R"({"version": 2})") << "newer Palanca";
        QTest::newRow(R"({"api": 2})") << "newer game API";
        QTest::newRow(R"({"api": "2"})") << "“api” must be a whole number";
        QTest::newRow(R"({"order": 1.5})") << "“order” must be a whole number";
        QTest::newRow(R"({"card": {"tick": "9"}})") << "“tick” must be a whole number";
        QTest::newRow(R"({"id": 7})") << "“id” has the wrong form";
        QTest::newRow(R"({"title": ["a"]})") << "“title” has the wrong form";
        QTest::newRow(R"({"touch": "left"})") << "“touch” has the wrong form";
        QTest::newRow(R"({"touch": ["jump"]})") << "“jump” is not an on-screen button";
        QTest::newRow("[]") << "not a valid JSON object";
    }
    void aBadManifestIsRefusedWithItsCause() {
        QFETCH(QString, cause);
        const Result<GameFolder> game = openedWith(QTest::currentDataTag());
        QVERIFY(!game);
        QVERIFY2(game.error().message.contains(cause), qPrintable(game.error().message));
    }

private:
    Result<GameFolder> openedWith(const QByteArray& manifest) const {
        writeFile(m_root.filePath("a/game.cpp"), "");
        writeFile(m_root.filePath("a/game.json"), manifest);
        return GameFolder::open(m_root.filePath("a"));
    }

    QTemporaryDir m_root;
};

PALANCA_TEST(GameFolderTest)
#include "GameFolderTest.moc"
