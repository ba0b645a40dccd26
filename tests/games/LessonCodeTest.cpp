// The code that the stock games' lessons ask for, and ask about. Each `cpp` block is to be written
// under the line of the last `line:` link before it, and the explanation of a prediction opens with
// its answer in bold.

#include "StockRows.h"
#include "content/lesson/CodePlace.h"
#include "content/lesson/Teaching.h"
#include "course/exercise/Checker.h"
#include "course/exercise/PredictionRun.h"
#include "course/exercise/TaskMistakes.h"
#include "support/Abandon.h"
#include "support/Captures.h"
#include "support/GameRun.h"
#include "support/Test.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

using namespace palanca;
using namespace palanca::test;

namespace {

struct AskedLines {
    QStringList under; ///< the words of the line that they follow
    QString code;
    bool operator==(const AskedLines&) const = default;
};

std::vector<AskedLines> linesAskedOn(const Lesson::Page& page) {
    std::vector<AskedLines> asked;
    QString place = page.line;
    for (const QString& part : capturesOf(R"((line:[\w,]+|```cpp\n[^`]*```))", page.markdown)) {
        if (part.startsWith("line:"))
            place = part;
        else
            asked.push_back({place.mid(5).split(','), part.section('\n', 1, -2)});
    }
    return asked;
}

std::vector<AskedLines> linesAskedIn(const Lesson& lesson) {
    std::vector<AskedLines> all;
    for (const Lesson::Page& page : lesson.pages)
        std::ranges::copy(linesAskedOn(page), std::back_inserter(all));
    return all;
}

std::string withAskedLines(const std::string& source, const std::vector<AskedLines>& asked) {
    QStringList lines = QString::fromStdString(source).split('\n');
    for (const auto& [under, code] : asked) {
        const int line = lineWithMostOf(under, lines.join('\n'));
        for (const QString& word : under)
            if (!lines.value(line - 1).contains(word)) abandon("No line has " + under.join(','));
        lines.insert(line, code);
        lines = lines.join('\n').split('\n');
    }
    return lines.join('\n').toStdString();
}

std::optional<PageQuestion> checkedQuestionOn(const Lesson::Page& page) {
    const std::optional<PageQuestion> question = orAbandon(PageQuestion::in(page.markdown));
    return question && question->aboutCode ? question : std::nullopt;
}

/// A stock game, with all the lines that its lesson asks for.
class RunWithAskedLines : public GameRun {
public:
    explicit RunWithAskedLines(const char* id, const Assignments& values = {})
        : RunWithAskedLines(
              withAskedLines(stockSource(id),
                             linesAskedIn(Teaching::read(*GameFolder::find(id)).english)),
              values) {}

    /// What the line with that text draws now.
    std::vector<Shape> drawnBy(const QString& text) {
        const auto line = m_source.left(m_source.indexOf(text)).count('\n') + 1;
        if (m_source.count(text) != 1) abandon("Not exactly one line has " + text);
        std::vector<Shape> shapes = picture().shapes;
        std::erase_if(shapes, [line](const Shape& shape) { return shape.line != line; });
        return shapes;
    }

    Rect boxDrawnBy(const QString& text) {
        const std::vector<Shape> shapes = drawnBy(text);
        if (shapes.empty()) abandon("Nothing is drawn by " + text);
        return shapes.front().box;
    }

private:
    RunWithAskedLines(const std::string& source, const Assignments& values)
        : GameRun(source, values), m_source(QString::fromStdString(source)) {}

    QString m_source;
};

} // namespace

class LessonCodeTest : public QObject {
    Q_OBJECT

    static Teaching teachingOf(const QString& id) { return Teaching::read(*GameFolder::find(id)); }
    static Exercises exercisesOf(const QString& id) {
        return orAbandon(Exercises::read(*GameFolder::find(id)));
    }

private slots:
    void everyThirdPageAsksForCodeOrAboutIt_data() { addStockRows(); }
    void everyThirdPageAsksForCodeOrAboutIt() {
        QFETCH(QString, id);
        const Teaching teaching = teachingOf(id);
        for (const Lesson& lesson : {teaching.english, teaching.spanish}) {
            int without = 0;
            for (const Lesson::Page& page : lesson.pages) {
                without = checkedQuestionOn(page) || !linesAskedOn(page).empty() ? 0 : without + 1;
                QVERIFY2(without < 3, qPrintable(page.title));
            }
        }
    }

    void everyPredictionRunsAndGivesWhatItsExplanationSays_data() { addStockRows(); }
    void everyPredictionRunsAndGivesWhatItsExplanationSays() {
        QFETCH(QString, id);
        const Exercises exercises = exercisesOf(id);
        for (const Error& mistake : taskMistakes(exercises)) QFAIL(qPrintable(mistake.message));
        const Teaching teaching = teachingOf(id);
        for (std::size_t page = 0; page < teaching.english.pages.size(); page++) {
            const auto english = checkedQuestionOn(teaching.english.pages[page]);
            if (!english) continue;
            const RealAnswer real = orAbandon(PredictionRun::runAndWait(
                orAbandon(Prediction::of(TaskCode(exercises), exercises.game(),
                                         Exercise::ofPage(*english).id, *english->aboutCode))));
            for (const auto& question :
                 {english, checkedQuestionOn(teaching.spanish.pages.at(page))})
                QVERIFY2(real.accepts(question.value().afterwards.section("**", 1, 1)),
                         qPrintable(english->id + " gives " + real.text.english));
        }
    }

    void eachPagesLinesAreFewAndBuildWithoutTheOtherPages_data() { addStockRows(); }
    void eachPagesLinesAreFewAndBuildWithoutTheOtherPages() {
        QFETCH(QString, id);
        const Teaching teaching = teachingOf(id);
        QVERIFY(linesAskedIn(teaching.english) == linesAskedIn(teaching.spanish));
        for (const Lesson::Page& page : teaching.english.pages) {
            const std::vector<AskedLines> asked = linesAskedOn(page);
            if (asked.empty()) continue;
            for (const AskedLines& lines : asked)
                QVERIFY2(lines.code.count('\n') < 2, qPrintable(page.title));
            const BuildResult built = Builder::buildAndWait(withAskedLines(stockSource(id), asked));
            QVERIFY2(std::holds_alternative<Built>(built), qPrintable(page.title));
        }
    }

    /// A click in another section of the code would turn the page.
    void aPageTiedToASectionAsksForLinesOnlyThere_data() { addStockRows(); }
    void aPageTiedToASectionAsksForLinesOnlyThere() {
        QFETCH(QString, id);
        const SourceDocument document(stockSource(id), stockSource(id));
        const Teaching teaching = teachingOf(id);
        for (const Lesson::Page& page : teaching.english.pages) {
            if (!page.line.isEmpty()) continue;
            const CodeSection section = findCodePlace(document, page.section);
            for (const AskedLines& lines : linesAskedOn(page)) {
                const int line = findCodePlace(document, "line:" + lines.under.join(',')).firstLine;
                QVERIFY2(section.firstLine <= line && line <= section.lastLine,
                         qPrintable(page.title));
            }
        }
    }

    void everySolutionStillFitsAndPassesWithThoseLines_data() { addStockRows(); }
    void everySolutionStillFitsAndPassesWithThoseLines() {
        QFETCH(QString, id);
        const Exercises exercises = exercisesOf(id);
        const std::string source =
            withAskedLines(stockSource(id), linesAskedIn(teachingOf(id).english));
        for (const Exercise& exercise : exercises.in(Language::English)) {
            const std::string solved =
                orAbandon(orAbandon(exercises.solution(exercise.id)).appliedTo(source));
            if (exercise.kind == Exercise::Kind::Sliders) continue; // judged on the original rules
            Submission submission = orAbandon(Submission::of(solved, exercises));
            submission.ids = QStringList{exercise.id};
            QVERIFY2(orAbandon(Checker::checkAndWait(submission, 2)).at(0).passed(),
                     qPrintable(exercise.id));
        }
    }

    void theCatGetsABallAndACloudDriftsByAtATenthOfItsSpeed() {
        RunWithAskedLines run("runner", {{"ACCELERATION", 0}});
        run.start();
        const Rect ball = run.boxDrawnBy("7, MINT");
        QCOMPARE(ball.y + ball.height, run.boxDrawnBy("{-14, -42, 28, 20}").y);
        const float cloud = run.boxDrawnBy("{far, 70").x;
        run.advance(60);
        QCOMPARE(qRound(cloud - run.boxDrawnBy("{far, 70").x), 30);
    }

    void theLastBulletIsAnnouncedAndOnlyAChasingMonsterShouts() {
        RunWithAskedLines run("horror", {{"NOTICE_RANGE", 0}});
        run.advance();
        QVERIFY(!run.drawnBy(R"("!", {0, -20})").empty()); // the title's monsters are chasing
        run.start();
        QVERIFY(run.drawnBy(R"("!", {0, -20})").empty());
        for (const bool isLast : {false, true}) {
            run.tap(GameKey::Space);
            run.advance(5);
            QCOMPARE(run.shows("One left"), isLast);
        }
    }

    void aRingShowsWhileTheShipCanFireAndACrossShines() {
        RunWithAskedLines run("invaders");
        run.start();
        QCOMPARE(run.drawnBy("sprite(star").size(), 1);
        QCOMPARE(run.drawnBy("32, 2, GOLD").size(), 1);
        run.tap(GameKey::Space);
        run.advance(55);
        QVERIFY(run.drawnBy("32, 2, GOLD").empty());
        run.advance(10);
        QCOMPARE(run.drawnBy("32, 2, GOLD").size(), 1);
    }

    void aRingClosesOnAWarningRatAndTheBarsFollowHealth() {
        RunWithAskedLines run("brawler");
        run.start();
        QCOMPARE(run.boxDrawnBy("box(bar").width, 50);
        run.press(GameKey::Right);
        QVERIFY(run.advanceUntil([&] { return run.number("wave") == 1; }, 300) >= 0);
        run.release(GameKey::Right);
        QVERIFY(run.drawnBy("size, 2, RED").empty());
        QVERIFY(run.advanceUntil([&] { return !run.boxes("warning").empty(); }, 600) >= 0);
        const float wide = run.boxDrawnBy("size, 2, RED").width;
        run.advance(25);
        QCOMPARE_LT(run.boxDrawnBy("size, 2, RED").width, wide / 2);
        QVERIFY(run.advanceUntil([&] { return run.number("health") == 9; }, 5) >= 0);
        QVERIFY(std::ranges::any_of(run.drawnBy("box(bar"),
                                    [](const Shape& bar) { return bar.box.width == 45; }));
    }

    void upLengthensOnlyTheTitlesSnakeBesideANewPicture() {
        RunWithAskedLines run("snake");
        run.advance();
        QCOMPARE(run.drawnBy("{28, 76").size(), 1);
        const std::size_t segments = run.drawnBy("body.png").size();
        run.tap(GameKey::Up);
        run.advance(2);
        QCOMPARE(run.drawnBy("body.png").size(), segments + 1);
        run.start();
        run.tap(GameKey::Up);
        run.advance(2);
        QCOMPARE(run.number("length"), 3);
    }
};

PALANCA_TEST(LessonCodeTest)
#include "LessonCodeTest.moc"
