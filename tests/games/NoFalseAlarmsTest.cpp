#include "Chapters.h"
#include "compile/mistakes/CompilerWarnings.h"
#include "content/starter/Cookbook.h"
#include "content/starter/NewGame.h"
#include "course/exercise/Exercises.h"
#include "engine/playtest/PlayNotes.h"
#include "support/Abandon.h"
#include "support/GameRun.h"
#include "support/Test.h"
#include "system/Files.h"

using namespace palanca;
using namespace palanca::test;

/// Nothing that Palanca ships or teaches gets a note.
class NoFalseAlarmsTest : public QObject {
    Q_OBJECT

    static QString listed(const Problems& notes, const std::string& source) {
        QString text;
        for (const Problem& note : notes)
            text += QString("\n%1: %2 ")
                        .arg(note.line)
                        .arg(source.substr(note.span.offset, 40).c_str()) +
                    note.explanation();
        return text;
    }

    static QString notesInPlay(const std::string& source, const QString& folder = {}) {
        Recording keys;
        for (Tick tick = 1; tick < 900; tick += 10) {
            const auto key =
                std::array{GameKey::Enter, GameKey::Right, GameKey::Space}[tick / 10 % 3];
            keys.add({.tick = tick,
                      .kind = tick / 30 % 4 == 3 ? Event::Kind::Release : Event::Kind::Press,
                      .key = key});
        }
        PlayNotes play;
        play.watchReplay(std::get<Built>(Builder::buildAndWait(source)), keys, 900);
        return listed(play.notes(source, {folder}), source) +
               listed(findWarnings(source, {}, CompilerWarnings::askAndWait(source)), source);
    }

private slots:
    void stockGamesAndEveryStepOfTheirSolutions() {
        QString notes;
        for (const GameFolder& game : GameFolder::stock()) {
            const std::string original = orAbandon(Files::readText(game.sourcePath()));
            notes += notesInPlay(original, game.path);
            const Exercises exercises = orAbandon(Exercises::read(game));
            for (const Exercise& exercise : exercises.in(Language::English)) {
                const Edits solution = orAbandon(exercises.solution(exercise.id));
                for (int step = 1; step <= int(exercise.steps.size()); step++) {
                    const std::string solved =
                        orAbandon(solution.upToStep(step).appliedTo(original));
                    const bool isPlayed =
                        step == int(exercise.steps.size()) && exercise.kind == Exercise::Kind::Code;
                    notes += isPlayed ? notesInPlay(solved, game.path)
                                      : listed(findWarnings(solved), solved);
                }
            }
        }
        QVERIFY2(notes.isEmpty(), qPrintable(notes));
    }

    /// A planted bug may get a note, and lines to order are not yet a program.
    void everyChapterAndEverySolutionOfTheCourse() {
        QString notes;
        for (const GameFolder& chapter : stockChapters()) {
            const Exercises exercises = orAbandon(Exercises::read(chapter));
            const TaskCode code(exercises);
            notes += listed(findWarnings(soundCopyOf(chapter)), soundCopyOf(chapter));
            for (const QString& id : exercises.ids()) {
                const std::string solved = orAbandon(code.solved(id));
                notes += listed(findWarnings(solved), solved);
            }
            notes += notesInPlay(orAbandon(code.finished()), chapter.path);
        }
        QVERIFY2(notes.isEmpty(), qPrintable(notes));
    }

    void theTemplateWithEachRecipeAndWithAll() {
        const Cookbook book = Cookbook::read();
        const std::string blank =
            orAbandon(Files::readText(PALANCA_SOURCE_DIR "/games/starter/template/game.cpp"));
        QString notes = listed(findWarnings(blank), blank);
        std::string whole = blank;
        for (const Recipe& recipe : book.recipes()) {
            const std::string source = orAbandon(book.addTo(recipe, blank));
            notes += listed(findWarnings(source), source);
            if (const Result<std::string> more = book.addTo(recipe, whole)) whole = *more;
        }
        notes += notesInPlay(whole);
        for (const GameFolder& model : NewGame::templates())
            notes += notesInPlay(orAbandon(Files::readText(model.sourcePath())), model.path);
        QVERIFY2(notes.isEmpty(), qPrintable(notes));
    }
};

PALANCA_TEST(NoFalseAlarmsTest)
#include "NoFalseAlarmsTest.moc"
