#include "engine/playtest/PlayNotes.h"

#include "core/compile/build/Examples.h"
#include "core/compile/mistakes/RuleExample.h"
#include "engine/run/Replay.h"
#include "support/Disk.h"
#include "support/Test.h"

#include <QTemporaryDir>

using namespace palanca;
using namespace palanca::test;

/// The examples of the rules that need a game to be played.
class PlayNotesTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWrongCodeGetsANote_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("written");
        for (const Rule* rule : Rule::all())
            for (int index = 0; const char* written : rule->examples)
                if (rule->effect == Rule::Plays)
                    QTest::addRow("%s %d", rule->name.data(), index++)
                        << QByteArray(rule->name.data()) << QByteArray(written);
    }

    void onlyWrongCodeGetsANote() {
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, written);
        const RuleExample example = RuleExample::read(written);
        const std::string& source = example.wrong.empty() ? example.right : example.wrong;
        const QTemporaryDir folder;
        writeFile(folder.filePath("hero.png"), "");
        PlayNotes play;
        play.watchReplay(std::get<Built>(Builder::buildAndWait(source)), {}, 300);
        const Problems notes = play.notes(source, {folder.path()});
        QVERIFY2(notes.size() == (example.wrong.empty() ? 0 : 1), describe(notes));
        if (notes.empty()) return;
        QVERIFY2(notes[0].is(rule.constData()) && notes[0].span == example.underlined,
                 describe(notes));
        QCOMPARE(notes[0].fix.has_value(), example.hasFix);
        if (example.hasFix) QCOMPARE(notes[0].fix->appliedTo(source), example.right);
    }

    void aTextWithALineBreakIsDrawnAsTwoLines() {
        const std::string source =
            RuleExample::read(
                R"(draw: canvas.text("Game over\nPress Enter", {320, 90}, 24, WHITE);)")
                .right;
        Replay replay(std::get<Built>(Builder::buildAndWait(source)), {});
        const DrawList picture = std::get<Frame>(replay.goTo(1, true)).picture;
        QCOMPARE(picture.shapes.size(), 2U);
        QCOMPARE(picture.textOf(picture.shapes[0]), "Game over");
        QCOMPARE(picture.textOf(picture.shapes[1]), "Press Enter");
        QCOMPARE(picture.shapes[0].box.y, 90);
        QCOMPARE(picture.shapes[1].box.y, 120);
    }
};

PALANCA_TEST(PlayNotesTest)
#include "PlayNotesTest.moc"
