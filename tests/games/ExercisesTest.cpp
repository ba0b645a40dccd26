// What holds for the exercises of every stock game. docs/checks.md describes the answers that
// it reads from tests/games/exercises/.

#include "course/exercise/BotTrial.h"
#include "course/exercise/Checker.h"
#include "engine/run/Assignment.h"
#include "support/Abandon.h"
#include "support/Captures.h"
#include "support/GameRun.h"
#include "support/ScopedVariable.h"
#include "support/Test.h"
#include "syntax/source/Sections.h"
#include "system/Await.h"

#include <QDir>
#include <QRegularExpression>

#include <map>
#include <set>

using namespace palanca;
using namespace palanca::test;

namespace {

/// The links in an exercise, which no translation changes.
QStringList linksOfExercise(const Exercise& exercise) {
    QString text = exercise.goal;
    for (const Exercise::Step& step : exercise.steps) text += step.text;
    text += exercise.hints.join('\n') + exercise.explanation;
    return capturesOf(R"(\]\(((?:code|try):[^)]*)\))", text);
}

QRegularExpression withAnyValues(const QString& statement) {
    static const QRegularExpression value("\"[^\"]*\"|\\b\\d[\\d.]*");
    QStringList parts = statement.split(value);
    for (QString& part : parts) part = QRegularExpression::escape(part);
    return QRegularExpression(parts.join("[^;]+"));
}

DrawList pictureWithoutLines(Replay& replay, Tick tick) {
    const Reply reply = replay.goTo(tick, true);
    if (!std::holds_alternative<Frame>(reply)) return {};
    DrawList picture = std::get<Frame>(reply).picture;
    for (Shape& shape : picture.shapes) shape.line = 0;
    return picture;
}

/// With the keys that led to a moment, at any of 30 ticks up to it or in the next seconds.
bool lookDifferent(const std::string& one, const std::string& other,
                   const Finding::Moment& moment) {
    const auto replayOf = [&moment](const std::string& source) {
        return Replay(std::get<Built>(Replay::build(source, moment.recording)), moment.recording);
    };
    Replay first = replayOf(one);
    Replay second = replayOf(other);
    std::set<Tick> ticks{moment.tick + 2, moment.tick + 30, moment.tick + 300};
    for (int part = 1; part <= 30; part++) ticks.insert(moment.tick * part / 30);
    return std::ranges::any_of(ticks, [&](Tick tick) {
        return pictureWithoutLines(first, tick) != pictureWithoutLines(second, tick);
    });
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const GameFolder& game : GameFolder::stock())
            if (!QDir(game.path).entryList({"exercises.*.md"}).isEmpty())
                QTest::newRow(qPrintable(game.id)) << game.id;
    }

    void init() {
        QFETCH_GLOBAL(QString, id);
        m_exercises = orAbandon(Exercises::read(*GameFolder::find(id)));
        m_original = stockSource(id);
        m_answers.setPath(PALANCA_SOURCE_DIR "/tests/games/exercises/" + id);
    }

    void twoWithSlidersComeBeforeThreeOrMoreInCode() {
        using enum Exercise::Kind;
        const std::vector<Exercise>& all = m_exercises.in(Language::English);
        QVERIFY(all.size() >= 5);
        for (std::size_t i = 0; i < all.size(); i++) QCOMPARE(all[i].kind, i < 2 ? Sliders : Code);
        QVERIFY(!all.front().prediction.isEmpty());
        for (const Exercise& exercise : all) {
            QVERIFY2(exercise.hints.size() == 3, qPrintable(exercise.id));
            QVERIFY2(exercise.goal.contains("](code:"), qPrintable(exercise.id));
            QVERIFY2(exercise.kind == Sliders || exercise.steps.size() > 1,
                     qPrintable(exercise.id));
        }
    }

    /// Reading them has compared the ids, the steps and the requirements.
    void bothLanguagesLinkToTheSameSectionsWhichExist() {
        QVERIFY(m_exercises.path(Language::English) != m_exercises.path(Language::Spanish));
        const std::vector<CodeSection> sections = findSections(m_original);
        for (const Exercise& english : m_exercises.in(Language::English)) {
            const Exercise& spanish = *m_exercises.find(english.id, Language::Spanish);
            QVERIFY(spanish.goal != english.goal);
            QCOMPARE(linksOfExercise(spanish), linksOfExercise(english));
            for (const QString& link : linksOfExercise(english).filter("code:"))
                QVERIFY2(
                    std::ranges::count(sections, link.mid(5).toStdString(), &CodeSection::name),
                    qPrintable(link));
        }
    }

    /// With no compiler, which shows that the checks ship built.
    void theOriginalFailsEveryFirstStepWithOrWithoutPractice() {
        const ScopedVariable compiler("PALANCA_CXX", "no-such-compiler");
        const Submission practising =
            orAbandon(Submission::of(withValues(m_original, {{"PRACTICE", 1}}), m_exercises));
        for (const Exercise& exercise : m_exercises.in(Language::English)) {
            const Verdict plain = check(m_original, exercise);
            QVERIFY2(!plain.stepPassed(0), qPrintable(exercise.id));
            QVERIFY2(failsFairly(plain), report(plain));
            QCOMPARE(practising.sourceFor(exercise.kind), m_original);
        }
    }

    void aValueThatIsASumCountsOnlyWithSliders() {
        const Constant first = findConstants(m_original).front();
        const auto setTo = [&](const char* value) {
            return std::string(m_original)
                .replace(first.literal.offset, first.literal.length, value);
        };
        const Submission submission =
            orAbandon(Submission::of("const float BASE = 7;\n" + setTo("BASE / 2"), m_exercises));
        QCOMPARE(submission.sourceFor(Exercise::Kind::Sliders), setTo("float(7) / 2 "));
        QCOMPARE(submission.sourceFor(Exercise::Kind::Code),
                 "const float BASE = 7;\n" + m_original);
    }

    void eachSolutionPasses() {
        for (const Exercise& exercise : m_exercises.in(Language::English)) {
            const Verdict verdict = check(solved(exercise, m_original), exercise);
            QVERIFY2(verdict.passed(), report(verdict));
        }
    }

    void eachStepPassesThatFarAndTheNextChangesThePicture() {
        for (const Exercise& exercise : inCode()) {
            const Edits solution = orAbandon(m_exercises.solution(exercise.id));
            QCOMPARE(solution.edits.back().step, int(exercise.steps.size()));
            for (int done = 0; done < int(exercise.steps.size()); done++) {
                const std::string before = orAbandon(solution.upToStep(done).appliedTo(m_original));
                const Verdict verdict = check(before, exercise);
                const QByteArray said =
                    "After step " + QByteArray::number(done) + ' ' + report(verdict);
                QVERIFY2(verdict.stepsPassed() == done, said);
                const std::string after =
                    orAbandon(solution.upToStep(done + 1).appliedTo(m_original));
                const auto showsIt = [&](const Finding& finding) {
                    return finding.moment && lookDifferent(before, after, *finding.moment);
                };
                QVERIFY2(std::ranges::any_of(verdict.steps[done], showsIt) ||
                             showsIt(aBotsRun(before)),
                         "The next step shows nothing new. " + said);
            }
        }
    }

    /// A line that is changed counts as added, and so does an empty one.
    void noStepAddsMoreThanFiveLinesAndNoFirstStepMoreThanTwo() {
        for (const Exercise& exercise : inCode()) {
            std::map<int, std::ptrdiff_t> added;
            const Edits solution = orAbandon(m_exercises.solution(exercise.id));
            for (const Edits::Edit& edit : solution.edits)
                added[edit.step] +=
                    std::ranges::count(edit.lines, Edits::Line::Kind::Added, &Edits::Line::kind);
            for (const auto& [step, lines] : added)
                QVERIFY2(lines <= (step == 1 ? 2 : 5),
                         qPrintable(exercise.id + QString(", step %1").arg(step)));
        }
    }

    /// So it compiles. Its numbers and its words may be left for the learner to change.
    void eachLineThatAStepGivesIsInItsSolution() {
        for (const Language language : {Language::English, Language::Spanish}) {
            for (const Exercise& english : inCode()) {
                const Edits solution = orAbandon(m_exercises.solution(english.id));
                int number = 0;
                for (const Exercise::Step& step : m_exercises.find(english.id, language)->steps) {
                    const std::string source =
                        orAbandon(solution.upToStep(++number).appliedTo(m_original));
                    const QString code = QString::fromStdString(source).simplified();
                    for (const QString& span : capturesOf("`([^`]+)`", step.text))
                        QVERIFY2(!span.endsWith(';') || code.contains(withAnyValues(span)),
                                 qPrintable(span));
                }
            }
        }
    }

    void eachWrongAnswerFails() {
        for (const Exercise& exercise : m_exercises.in(Language::English)) {
            const std::vector<Edits> slips = answers(exercise.id + ".wrong*.edits");
            QVERIFY2(slips.size() >= 4, qPrintable(exercise.id));
            for (const Edits& slip : slips) {
                const std::string source = orAbandon(slip.appliedTo(solved(exercise, m_original)));
                const Verdict verdict = check(source, exercise);
                QVERIFY2(failsFairly(verdict), slip.fileName.toUtf8() + ' ' + report(verdict));
            }
        }
    }

    void eachSolutionWrittenAnotherWayPasses() {
        for (const Exercise& exercise : m_exercises.in(Language::English)) {
            for (const Edits& other : answers(exercise.id + ".other*.edits")) {
                const Verdict verdict = check(orAbandon(other.appliedTo(m_original)), exercise);
                QVERIFY2(verdict.passed(), other.fileName.toUtf8() + ' ' + report(verdict));
            }
        }
    }

    void theCodeSolutionsPassTogetherWithEverySliderAtAnEnd() {
        std::string source = m_original;
        for (const Exercise& exercise : inCode()) {
            const QString together = m_answers.filePath(exercise.id + ".together.edits");
            source = QFile::exists(together)
                         ? orAbandon(orAbandon(Edits::read(together)).appliedTo(source))
                         : solved(exercise, source);
        }
        Assignments ends;
        for (const Constant& constant : findConstants(m_original))
            ends.push_back(
                {constant.name, ends.size() % 2 ? constant.range().min : constant.range().max});
        Submission submission = orAbandon(Submission::of(withValues(source, ends), m_exercises));
        submission.ids = m_exercises.ids().mid(2);
        for (const Verdict& verdict : orAbandon(Checker::checkAndWait(submission, 2)))
            QVERIFY2(verdict.passed(), report(verdict));
    }

    void unrelatedTuningFailsNoSliderSolution() {
        for (const Edits& tuning : answers("unrelated*.edits")) {
            for (const Exercise& exercise : m_exercises.in(Language::English)) {
                if (exercise.kind == Exercise::Kind::Code) continue;
                const std::string tuned = orAbandon(tuning.appliedTo(m_original));
                const Verdict verdict = check(solved(exercise, tuned), exercise);
                QVERIFY2(verdict.passed(), report(verdict));
            }
        }
    }

private:
    std::vector<Exercise> inCode() const {
        std::vector<Exercise> some = m_exercises.in(Language::English);
        std::erase_if(some, [](const Exercise& one) { return one.kind != Exercise::Kind::Code; });
        return some;
    }

    /// At least one.
    std::vector<Edits> answers(const QString& pattern) const {
        QStringList names = m_answers.entryList({pattern});
        if (names.isEmpty()) names << pattern;
        std::vector<Edits> all;
        for (const QString& name : names)
            all.push_back(orAbandon(Edits::read(m_answers.filePath(name))));
        return all;
    }

    std::string solved(const Exercise& exercise, const std::string& source) const {
        return orAbandon(orAbandon(m_exercises.solution(exercise.id)).appliedTo(source));
    }

    Verdict check(const std::string& source, const Exercise& exercise) const {
        Submission submission = orAbandon(Submission::of(source, m_exercises));
        submission.ids = QStringList{exercise.id};
        return orAbandon(Checker::checkAndWait(submission, 2)).at(0);
    }

    /// A goal that cannot be met leaves the run's keys in the finding.
    Finding aBotsRun(const std::string& source) const {
        Plan plan = *orAbandon(Submission::of(source, m_exercises)).playtest;
        plan.source = source;
        BotTrial trial(plan, {BotSkill::Expert, Measure::Score, {-1, -1}, 1}, 1, nullptr);
        return awaitSignal(trial, &BotTrial::found, [] {});
    }

    /// For what the game did, said in both languages: not for a failed build or a broken check.
    static bool failsFairly(const Verdict& verdict) {
        const auto isFair = [](const Finding& finding) {
            if (const auto* text = std::get_if<Bilingual>(&finding.evidence))
                return !text->english.isEmpty() && text->english != text->spanish;
            if (const auto* fault = std::get_if<Fault>(&finding.evidence))
                return !fault->inChecks || (fault->kind >= Fault::Kind::NoSuchNumber &&
                                            fault->kind <= Fault::Kind::NoSuchConstant);
            return !std::holds_alternative<Problem>(finding.evidence) &&
                   !std::holds_alternative<Error>(finding.evidence);
        };
        return !verdict.passed() && std::ranges::all_of(verdict.steps, [&](const auto& step) {
            return std::ranges::all_of(step, isFair);
        });
    }

    static QByteArray report(const Verdict& verdict) {
        QString text = verdict.exercise + ':';
        for (std::size_t step = 0; step < verdict.steps.size(); step++)
            for (const Finding& finding : verdict.steps[step])
                text += QString("\n  step %1: ").arg(step + 1) + (finding.met ? "met. " : "NOT. ") +
                        finding.whatHappened(Language::English);
        return text.toUtf8();
    }

    Exercises m_exercises;
    std::string m_original;
    QDir m_answers;
};

PALANCA_TEST(ExercisesTest)
#include "ExercisesTest.moc"
