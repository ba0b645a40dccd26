// Plays every task of the course. The answers in tests/games/course/CHAPTER/ apply to a task's
// solved code: ID.wrong*.edits must then build and fail, and ID.other*.edits must pass.

#include "Chapters.h"
#include "content/game/CodeMerge.h"
#include "course/exercise/PredictionRun.h"
#include "course/exercise/TaskChecks.h"
#include "support/Test.h"

#include <QDir>

using namespace palanca;
using namespace palanca::test;

namespace {

/// What a learner might make of it: other colours, places and tuning.
std::string inALearnersTaste(const std::string& source) {
    QString code = QString::fromStdString(source);
    for (const auto& [sound, own] : {std::pair{"clear({25, 20, 70})", "clear({0, 50, 30})"},
                                     {"RADIUS = 8;", "RADIUS = 10;"},
                                     {"RADIUS, WHITE", "RADIUS, {255, 255, 0}"},
                                     {", 12}, {90, 220, 255}", ", 16}, {250, 120, 0}"},
                                     {"PADDLE_WIDTH = 100;", "PADDLE_WIDTH = 160;"},
                                     {" SPEED = 180;", " SPEED = 330;"},
                                     {"dirX = 0.5;", "dirX = -0.7;"},
                                     {"{40, 20}, 22", "{70, 24}, 32"},
                                     {"gap / 40", "gap / 30"},
                                     {"(canvas, 400, 235)", "(canvas, 250, 90)"},
                                     {"ROWS = 4;", "ROWS = 6;"},
                                     {"80 * DT", "130 * DT"},
                                     {"say(\"BRICKS\", \"LADRILLOS\")", "\"MURO 3000\""}})
        code.replace(sound, own);
    return code.toStdString();
}

} // namespace

class ChapterTasksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const GameFolder& chapter : stockChapters())
            QTest::newRow(qPrintable(chapter.id)) << chapter.id;
    }

    void init() {
        QFETCH_GLOBAL(QString, id);
        m_exercises = orAbandon(Exercises::read(orAbandon(GameFolder::find(id))));
    }

    void eachTaskFailsAsItIsGivenAndPassesWithItsSolution() {
        const std::string sound = soundCopyOf(m_exercises.game());
        for (const Exercise& task : m_exercises.in(Language::English)) {
            if (task.kind == Exercise::Kind::Predict) continue;
            const Verdict before = check(sound, {task.id}, CodeToCheck::Start).at(0);
            QVERIFY2(!before.passed(), qPrintable(task.id));
            QVERIFY2(task.kind == Exercise::Kind::Order || builds(before), report(before));
            const Verdict after = check(sound, {task.id}, CodeToCheck::Solved).at(0);
            QVERIFY2(after.passed(), report(after));
        }
    }

    /// The hints lead to these, which were worked out by reading.
    void eachPredictionsRunGivesWhatItsHintsLeadTo() {
        static const QHash<QString, QString> answers{
            {"new-value", "300"},   {"ten-ticks", "130"}, {"too-far", "40"},
            {"which-way", "40"},    {"answer", "55"},     {"rounds", "5"},
            {"doubling", "160"},    {"twin", "300"},      {"places", "40"},
            {"copy-or-real", "25"}, {"two-names", "120"}, {"traffic", "green"},
            {"swap", "440"}};
        for (const Exercise& task : m_exercises.in(Language::English)) {
            if (!task.question()) continue;
            const RealAnswer real = orAbandon(PredictionRun::runAndWait(orAbandon(Prediction::of(
                TaskCode(m_exercises), m_exercises.game(), task.id, *task.question()))));
            if (real.kind == RealAnswer::Kind::Picture)
                QCOMPARE(real.pictures.size(), 4U);
            else
                QVERIFY2(real.accepts(answers.value(task.id)), qPrintable(task.id));
            if (task.id == "traffic") QVERIFY(real.checkForm("verde") && !real.checkForm("red"));
        }
    }

    void wrongAnswersFailAndOtherRightOnesPass() {
        const QDir answers(PALANCA_SOURCE_DIR "/tests/games/course/" + m_exercises.game().id);
        QVERIFY(!answers.entryList({"*.wrong*.edits"}).isEmpty());
        for (const QString& name : answers.entryList({"*.edits"})) {
            const QString id = name.section('.', 0, 0);
            const std::string source =
                orAbandon(orAbandon(Edits::read(answers.filePath(name)))
                              .appliedTo(orAbandon(TaskCode(m_exercises).solved(id))));
            const Verdict verdict = check(source, {id}).front();
            QVERIFY2(builds(verdict) && verdict.passed() == name.contains(".other"),
                     name.toUtf8() + ' ' + report(verdict));
        }
    }

    void aLearnersOwnCodeIsCarriedHereAndPassesAllItsTasksAtOnce() {
        QStringList ids;
        for (const Exercise& task : m_exercises.in(Language::English))
            if (task.kind == Exercise::Kind::Code || task.kind == Exercise::Kind::Order)
                ids << task.id;
        const std::string own = ownCodeAtTheEnd();
        QVERIFY(own.find("clear({0, 50, 30})") != std::string::npos);
        for (const Verdict& verdict : check(own, ids)) QVERIFY2(verdict.passed(), report(verdict));
    }

private:
    /// Each chapter's new lines and each task's are merged into it in turn.
    std::string ownCodeAtTheEnd() const {
        std::string sound;
        std::string own;
        const auto follow = [&](const std::string& next) {
            own = inALearnersTaste(withChangeOf(sound, next, own));
            sound = next;
        };
        for (const GameFolder& chapter : stockChapters()) {
            const Exercises exercises = orAbandon(Exercises::read(chapter));
            const TaskCode code(exercises);
            for (const QString& id : exercises.ids()) follow(orAbandon(code.sound(id)));
            follow(orAbandon(code.finished()));
            if (chapter.id == m_exercises.game().id) break;
        }
        return own;
    }

    std::vector<Verdict> check(const std::string& source, const QStringList& ids,
                               CodeToCheck code = CodeToCheck::Submitted) const {
        Submission submission = orAbandon(Submission::of(source, m_exercises));
        submission.ids = ids;
        return orAbandon(checkTasks(submission, code, 1));
    }

    static bool builds(const Verdict& verdict) {
        return !std::holds_alternative<Problem>(verdict.steps.front().front().evidence);
    }

    static QByteArray report(const Verdict& verdict) {
        QString text = verdict.exercise + ':';
        for (const Finding& finding : verdict.steps.front())
            text += ' ' + finding.whatHappened(Language::English);
        return text.toUtf8();
    }

    Exercises m_exercises;
};

PALANCA_TEST(ChapterTasksTest)
#include "ChapterTasksTest.moc"
