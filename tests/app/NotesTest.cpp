#include "CommandLine.h"
#include "content/game/GameFolder.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

/// The window's notes, on the command line.
class NotesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QStringList m_starts; ///< of the notes: one from the text, one from the compiler, one from play

    void compareNotes(const QString& text) const {
        const QStringList notes = text.split('\n').filter("game.cpp:");
        QVERIFY2(notes.size() == m_starts.size(), qPrintable(text));
        for (int i = 0; i < notes.size(); i++)
            QVERIFY2(notes[i].trimmed().startsWith(m_starts[i]), qPrintable(text));
    }

private slots:
    void initTestCase() {
        const GameFolder runner = *GameFolder::find("runner");
        QByteArray source = readFile(runner.sourcePath());
        const auto add = [&](const QByteArray& after, const QByteArray& line,
                             const QString& words) {
            const qsizetype place = source.indexOf('\n', source.indexOf(after)) + 1;
            source.insert(place, line + '\n');
            m_starts << QString("game.cpp:%1: ").arg(source.left(place).count('\n') + 1) + words;
        };
        add("void fall(", "    clamp(player.speedY, 0, 900);", "`clamp` changes nothing");
        add("void jump(", "    player.feetY + 1;", "This works out a value");
        add("void draw(", "    canvas.circle({1e30F * 1e30F, 0}, 4, WHITE);", "This draws nothing");
        writeFile(m_folder.filePath("game.cpp"), source);
        writeFile(m_folder.filePath("bot.cpp"), readFile(runner.file("bot.cpp")));
    }

    void runAndPlaytestPrintThemAndStillSucceed() {
        for (const QStringList& call :
             {QStringList{"run", "--ticks", "5"}, {"playtest", "--runs", "1"}}) {
            const CommandOutcome outcome = callPalanca(call + QStringList{m_folder.path()});
            QCOMPARE(outcome.status, 0);
            compareNotes(outcome.err);
        }
    }

    void aFailedCheckShowsThoseOnTheAddedLines() {
        const QStringList call{"check",  m_folder.path(), "--against",
                               "runner", "--exercise",    "double-jump"};
        const CommandOutcome outcome = callPalanca(call);
        QCOMPARE(outcome.status, 1);
        compareNotes(outcome.err);
        compareNotes(outcome.out);
        const QByteArray json = callPalanca(call + QStringList{"--json"}).out.toUtf8();
        QCOMPARE(QJsonDocument::fromJson(json)[0]["notes"].toArray().size(), 3);
    }
};

PALANCA_TEST(NotesTest)
#include "NotesTest.moc"
