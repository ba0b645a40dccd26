// What holds for the course's files, with nothing built.

#include "Chapters.h"
#include "content/game/LineDiff.h"
#include "content/lesson/CodePlace.h"
#include "content/lesson/Teaching.h"
#include "course/exercise/TaskMistakes.h"
#include "support/Captures.h"
#include "support/Disk.h"
#include "support/Test.h"
#include "syntax/source/Constants.h"

using namespace palanca;
using namespace palanca::test;

namespace {

/// Without those that only moved, and those that only close a brace.
QStringList linesToWrite(const std::string& before, const std::string& after) {
    QStringList written;
    for (const QString& line : QString::fromStdString(after).split('\n')) written << line.trimmed();
    for (const QString& line : QString::fromStdString(before).split('\n'))
        written.removeOne(line.trimmed());
    written.removeIf([](const QString& line) { return line.isEmpty() || line == "}"; });
    return written;
}

/// The links and the blocks of code, which no translation changes.
QStringList untranslatedIn(const QString& markdown) {
    return capturesOf(R"(\]\(([^)]+)\))", markdown) + capturesOf(R"(```cpp\n([^`]*)```)", markdown);
}

bool hasALineWithAll(const std::string& source, const QString& link) {
    const QString code = QString::fromStdString(source);
    const QStringList words = link.split(',');
    const QString line = code.split('\n').value(lineWithMostOf(words, code) - 1);
    return std::ranges::all_of(words, [&](const QString& word) { return line.contains(word); });
}

} // namespace

class ChapterTextsTest : public QObject {
    Q_OBJECT

private slots:
    void noFileHasAMistake() {
        for (const GameFolder& chapter : stockChapters()) {
            for (const Error& error : Teaching::read(chapter).errors)
                QFAIL(qPrintable(error.message));
            for (const Error& error : taskMistakes(orAbandon(Exercises::read(chapter))))
                QFAIL(qPrintable(error.message));
        }
    }

    void thereAreSixtyTasksOfFourKindsAndEachHasHints() {
        using enum Exercise::Kind;
        std::map<Exercise::Kind, int> tasks;
        for (const GameFolder& chapter : stockChapters()) {
            const Exercises exercises = orAbandon(Exercises::read(chapter));
            QVERIFY(exercises.isCumulative());
            for (const Exercise& task : exercises.in(Language::English)) {
                tasks[task.kind]++;
                QVERIFY2(task.hints.size() >= (task.kind == Predict ? 2 : 3), qPrintable(task.id));
            }
        }
        for (const Exercise::Kind kind : {Code, Order, Mend, Predict}) QVERIFY(tasks[kind] >= 8);
        QVERIFY(tasks[Code] + tasks[Order] + tasks[Mend] + tasks[Predict] >= 60);
    }

    void aTaskAsksForOneToFourLines() {
        for (const GameFolder& chapter : stockChapters()) {
            const Exercises exercises = orAbandon(Exercises::read(chapter));
            const TaskCode code(exercises);
            for (const Exercise& task : exercises.in(Language::English)) {
                if (task.kind != Exercise::Kind::Code) continue;
                const QStringList lines =
                    linesToWrite(orAbandon(code.start(task.id)), orAbandon(code.solved(task.id)));
                QVERIFY2(!lines.isEmpty() && lines.size() <= 4, qPrintable(task.id));
            }
        }
    }

    /// Only the heads of `update` and `draw` ever give way, to take a Game.
    void eachChapterStartsWithAllThatTheLastOneEndedWith() {
        std::string ended;
        for (const GameFolder& chapter : stockChapters()) {
            for (const DiffLine& line : diffLines(ended, soundCopyOf(chapter)))
                QVERIFY2(line.kind != DiffLine::Kind::Removed || line.text.empty() ||
                             line.text.starts_with("void update(") ||
                             line.text.starts_with("void draw("),
                         qPrintable(chapter.id + " drops " + line.text.c_str()));
            const Exercises exercises = orAbandon(Exercises::read(chapter));
            ended = orAbandon(TaskCode(exercises).finished());
        }
    }

    void theFirstChaptersProgramsFitTheCodePaneAndHaveASlider() {
        constexpr int linesInView = 17; // on a screen of 1366 by 768
        const Exercises exercises = orAbandon(Exercises::read(stockChapters().front()));
        const TaskCode code(exercises);
        for (const std::string& source :
             {soundCopyOf(exercises.game()), orAbandon(code.finished())}) {
            QVERIFY(std::ranges::count(source, '\n') <= linesInView);
            QCOMPARE(findConstants(source).size(), 1U);
        }
    }

    void everyLinkFindsItsLine() {
        const QString link = R"(\]\(line:([^)]+)\))";
        for (const GameFolder& chapter : stockChapters()) {
            for (const QString& words : capturesOf(link, readFile(chapter.file("lesson.en.md"))))
                QVERIFY2(hasALineWithAll(soundCopyOf(chapter), words), qPrintable(words));
            const Exercises exercises = orAbandon(Exercises::read(chapter));
            for (const Exercise& task : exercises.in(Language::English))
                for (const QString& words : capturesOf(link, task.goal))
                    QVERIFY2(hasALineWithAll(orAbandon(TaskCode(exercises).start(task.id)), words),
                             qPrintable(task.id + ": " + words));
        }
    }

    void bothLanguagesHaveTheSameLinksAndCode() {
        for (const GameFolder& chapter : stockChapters()) {
            for (const QString name : {"lesson", "exercises"}) {
                const QString english = readFile(chapter.file(name + ".en.md"));
                const QString spanish = readFile(chapter.file(name + ".es.md"));
                QVERIFY(english != spanish);
                QCOMPARE(untranslatedIn(spanish), untranslatedIn(english));
            }
        }
    }

    void everyCommentShowsInSpanishAndTheTasksNameItSo() {
        const QString comment = R"(// ([^[\n][^`\n]*))";
        for (const GameFolder& chapter : stockChapters()) {
            const std::string english = soundCopyOf(chapter);
            const std::string spanish = Teaching::read(chapter).comments.toSpanish(english);
            const QStringList translated = capturesOf(comment, QString::fromStdString(spanish));
            for (const QString& words : capturesOf(comment, QString::fromStdString(english)))
                QVERIFY2(!translated.contains(words), qPrintable(words));
            for (const QString& words :
                 capturesOf(comment, readFile(chapter.file("exercises.es.md"))))
                QVERIFY2(translated.contains(words), qPrintable(words));
        }
    }
};

PALANCA_TEST(ChapterTextsTest)
#include "ChapterTextsTest.moc"
