#include "course/classroom/Matching.h"
#include "course/exercise/TaskCode.h"
#include "support/Abandon.h"
#include "support/Course.h"
#include "support/Test.h"

namespace palanca::test {

class MatchingTest : public QObject {
    Q_OBJECT

    static Judge judgeAt(const QString& reference) {
        return orAbandon(Judge::of(orAbandon(GameFolder::find(reference))));
    }

    static HandedGame gameWith(const QString& id, const QByteArray& manifest = {},
                               const QString& title = "Mine") {
        HandedGame game{
            .name = id, .id = id, .title = {title, title}, .files = {{"game.cpp", "x"}}};
        if (!manifest.isEmpty()) game.files["game.json"] = manifest;
        return game;
    }

    static bool isMarkedBy(const Judge& judge, const HandedGame& game) {
        return !matching::gamesFor(judge, {judge, judge}, {.learner = "A", .games = {game}})
                    .empty();
    }

    static QStringList judgesOfBare(const QByteArray& source, const std::vector<Judge>& judges) {
        HandedGame bare = gameWith("Ana");
        bare.isBare = true;
        bare.files["game.cpp"] = source;
        QStringList ids;
        for (const Judge& judge : judges)
            if (matching::isVersionOf(bare, judge, judges)) ids << judge.game().id;
        return ids;
    }

    const Judge m_runner = judgeAt("runner");

private slots:
    void aProjectCopiedFromTheRunnerIsTheLearnersOwn() {
        HandedGame copy =
            gameWith("mine-1", R"({"id": "mine-1", "from": ["runner"], "title": "Mine"})");
        copy.files["game.cpp"] = m_runner.files.at("game.cpp");
        copy.files["exercises.en.md"] = m_runner.files.at("exercises.en.md");
        QVERIFY(matching::isOwn(copy, {m_runner}) && !isMarkedBy(m_runner, copy));
        copy.kept["progress.json"] = R"({"exercises": {"coins": {"steps": [true]}}})";
        QVERIFY(matching::isOwn(copy, {m_runner}) && isMarkedBy(m_runner, copy));
    }

    void aCopyFromBeforeIdsStillMatchesAndIsNamedIfItHasATitleOfItsOwn() {
        const QByteArray manifest = R"({"id": "runner", "title": "any"})";
        const HandedGame project = gameWith("runner", manifest);
        QVERIFY(matching::isOwn(project, {m_runner}) && isMarkedBy(m_runner, project));
        const HandedGame restored = gameWith("runner", manifest, m_runner.game().title.english);
        QVERIFY(!matching::isOwn(restored, {m_runner}) && isMarkedBy(m_runner, restored));
        QVERIFY(!isMarkedBy(m_runner, gameWith("runner", R"({"title": "Runner"})")));
    }

    void aTeachersCopyOfTheRunnerDoesNotMarkTheStockOne() {
        const Course course;
        for (const auto& [name, bytes] : m_runner.files)
            writeFile(course.path("copy/" + name), bytes);
        HandedGame stock = gameWith("runner");
        stock.isStock = true;
        QVERIFY(isMarkedBy(judgeAt(course.path("copy")), stock));

        writeFile(course.path("copy/game.json"), R"({"id": "runner", "title": "Ours"})");
        const Judge copy = judgeAt(course.path("copy"));
        QVERIFY(!isMarkedBy(copy, stock));
        QVERIFY(isMarkedBy(copy, gameWith("runner", copy.files.at("game.json"), "Ours")));
    }

    void aFolderWithNoIdMatchesUnderAnyNameThatACopyGets() {
        const Course course;
        const Judge judge = judgeAt(course.game());
        for (const char* name : {"paseo", "paseo (1)", "Paseo - copia (2)", "Copy of paseo"})
            QVERIFY2(isMarkedBy(judge, gameWith(name)) && !matching::isOwn(gameWith(name), {judge}),
                     name);
        HandedGame renamed = gameWith("tarea");
        QVERIFY(!isMarkedBy(judge, renamed));
        renamed.files["exercises.en.md"] =
            QByteArray(judge.files.at("exercises.en.md")).replace("\n", "\r\n");
        QVERIFY(isMarkedBy(judge, renamed));
    }

    void bareCodeIsMarkedInOneChapterThoughItHasTheSolutionsOfOthers() {
        const std::vector<Judge> judges{judgeAt("movement"), judgeAt("keys"), judgeAt("logic")};
        QCOMPARE(judgesOfBare(judges[2].source(), judges), QStringList{"logic"});
        const std::string done = orAbandon(TaskCode(judges[1].exercises).finished());
        QCOMPARE(judgesOfBare(QByteArray::fromStdString(done) + "// mine\n", judges),
                 QStringList{"keys"});
    }

    void bareCodeIsKnownByItsLinesAsOneStockGameAndNoOther() {
        const std::vector<Judge> judges = orAbandon(Judge::ofEach(GameFolder::stock()));
        for (const Judge& model : judges) {
            HandedGame bare = gameWith("Ana");
            bare.isBare = true;
            bare.files["game.cpp"] = "\xEF\xBB\xBF" + QByteArray(model.files.at("game.cpp"))
                                                          .replace('1', '7')
                                                          .replace("\n", " // mine\r\n");
            for (const Judge& judge : judges) QCOMPARE(isMarkedBy(judge, bare), &judge == &model);
        }
    }
};

PALANCA_TEST(MatchingTest)

} // namespace palanca::test

#include "MatchingTest.moc"
