#include "Kitchen.h"
#include "compile/build/Toolchain.h"
#include "compile/mistakes/Problem.h"
#include "content/starter/Outline.h"
#include "content/starter/Rewriting.h"
#include "support/GameRun.h"
#include "support/Property.h"
#include "support/Test.h"
#include "system/Installation.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <set>

using namespace palanca;
using namespace palanca::test;

class CookbookTest : public QObject, Kitchen {
    Q_OBJECT

private slots:
    void everyPairCompilesInEitherOrderOrSaysThatItCannot() {
        std::map<std::string, QString> games;
        std::set<QString> refused;
        for (const Recipe& first : m_book.recipes()) {
            const std::string start = with({first.id});
            const std::map<QString, int> had = m_book.linesIn(start);
            for (const Recipe& second : m_book.recipes()) {
                if (had.contains(second.id)) continue;
                const Result<std::string> both = m_book.addTo(second, start);
                if (both) games[*both] = first.id + '_' + second.id;
                if (both) continue;
                QVERIFY2(both.error().message.contains("cannot go with"),
                         qPrintable(both.error().message));
                refused.insert(std::min(first.id, second.id) + '+' + std::max(first.id, second.id));
            }
        }
        QCOMPARE(QStringList(refused.begin(), refused.end()).join(' '),
                 "jump+mouse jump+move level+mouse levels+mouse mouse+patrol mouse+platforms "
                 "move+patrol move+platforms questions+rival rival+typing sheet+sprite");
        QCOMPARE(errorsIn(games), "");
    }

    void allThatCanGoTogetherPlayInAnyOrderAndLayoutWithNoWarning() {
        const QString usual = QString::fromStdString(m_template);
        const QString oneLine =
            usual.section('\n', 0, 0) + '\n' +
            usual.section('\n', 1).remove(QRegularExpression("//.*")).simplified();
        std::vector<Recipe> recipes = m_book.recipes();
        for (quint32 seed = 1; seed <= 6; seed++) {
            std::ranges::shuffle(recipes, QRandomGenerator(seed));
            std::string source = (seed % 2 == 0 ? usual : oneLine).toStdString();
            for (const Recipe& recipe : recipes)
                if (const Result<std::string> more = m_book.addTo(recipe, source)) source = *more;
            QVERIFY(m_book.linesIn(source).size() >= recipes.size() - 8);
            QVERIFY2(findProblems(source, Builder::buildAndWait(source)).empty(), source.c_str());
            GameRun run(source);
            run.start();
            QVERIFY(run.advanceUntil([&run] { return run.scene() == "lost"; }, 2000) > 0);
        }
    }

    void eachJointFindsItsCodeWhicheverRecipeComesFirst() {
        for (const Recipe& owner : m_book.recipes())
            for (const Recipe& joint : owner.joints)
                for (const QString& other : joint.with)
                    for (const QStringList& ids :
                         {QStringList{owner.id, other}, QStringList{other, owner.id}}) {
                        const std::string source =
                            m_book.find(other) ? with(ids) : with({owner.id}, sourceOf(other));
                        for (const Recipe::Swap& swap : joint.swaps)
                            QVERIFY2(isDone(swap, source), qPrintable(ids.join(' ') + swap.to));
                    }
    }

    void theCameraMakesALevelWiderButLeavesOneThatWasPainted() {
        const auto widthOf = [](const std::string& source) {
            return Outline(source).variablesNamed("LEVEL").at(0).section('"', 1, 1).size();
        };
        QCOMPARE(widthOf(with({"camera", "level", "jump"})), 32);
        QCOMPARE(Outline(with({"jump", "level", "camera"})).variablesNamed("LEVEL"),
                 Outline(with({"camera", "level", "jump"})).variablesNamed("LEVEL"));
        QString painted = QString::fromStdString(with({"level"}));
        painted.replace("#......#.......#", "#.o..o.#...o...#");
        QCOMPARE(Outline(with({"jump", "camera"}, painted.toStdString())).variablesNamed("LEVEL"),
                 Outline(painted.toStdString()).variablesNamed("LEVEL"));
    }

    void eachGoesIntoEachTemplateAndStockGameOrSaysWhyNot() {
        std::map<std::string, QString> games;
        for (const QString model : {"platformer", "adventure", "two-player", "quiz", "runner"})
            for (const Recipe& recipe : m_book.recipes())
                if (const Result<std::string> added = m_book.addTo(recipe, sourceOf(model)))
                    games[*added] = QString(model).remove('-') + '_' + recipe.id;
        QCOMPARE(errorsIn(games), "");
        QVERIFY(m_book.linesIn(sourceOf("platformer")).contains("jump"));
        QVERIFY(m_book.addTo(*m_book.find("jump"), sourceOf("adventure"))
                    .error()
                    .message.contains("cannot go with the template “An adventure”"));
        GameRun run(with({"countdown", "title"}, sourceOf("platformer")), {{"TIME_LIMIT", 5}});
        run.start();
        run.advance(302);
        QCOMPARE(run.scene(), "lost");
    }

    void aGameWhoseNamesHaveAllChangedGetsTheSameLinesInItsOwn() {
        const NewNames spanish{{"game.hero", "game.nave"},
                               {"game.score", "game.puntos"},
                               {"hero", "nave"},
                               {"score", "puntos"},
                               {"SPEED", "RAPIDEZ"}};
        const auto translated = [&spanish](const std::string& source) {
            const QString members = rewriting::renamed(QString::fromStdString(source), spanish);
            return rewriting::renamed(members, {{"game", "juego"},
                                                {"input", "teclas"},
                                                {"canvas", "lienzo"},
                                                {"show", "ver"}})
                .toStdString();
        };
        const QStringList ids{"jump", "level", "camera", "rival", "levels", "patrol", "sheet"};
        const std::string source = with(ids, translated(m_template));
        QCOMPARE(translated(source), translated(with(ids)));
        QCOMPARE(errorsIn({{source, "renamed"}}), "");
    }

    void aRecipeThatWasRenamedIsStillBuiltOn() {
        const QString renamed =
            rewriting::renamed(QString::fromStdString(with({"ending"})), {{"finish", "terminar"}});
        GameRun run(with({"countdown"}, renamed.toStdString()), {{"TIME_LIMIT", 5}});
        run.advance(302);
        QCOMPARE(run.scene(), "lost");
    }

    void aLevelThatIsOnlyAConstantIsBuiltOnByWhatDoesNotChangeIt() {
        QString code = QString::fromStdString(with({"level"})); // as the first release wrote it
        code.remove("Grid map = LEVEL;").replace("game.map", "LEVEL");
        for (const QString name : {"hitsWall(", "drawLevel("})
            code.replace(name + "const Game& game, ", name).replace(name + "game, ", name);
        const std::string source = with({"jump", "camera", "rival"}, code.toStdString());
        QVERIFY(QString::fromStdString(source).contains("canGo = !LEVEL.touches("));
        GameRun run(source);
        run.press(GameKey::Down);
        run.advance(20);
        QCOMPARE(run.box("hero").y, 320 - 28);
        QVERIFY(m_book.addTo(*m_book.find("levels"), source).error().message.contains("game.map"));
    }

    void shotsAndRocksReachThePlatformersSkyAndARockTakesOneLife() {
        GameRun run(with({"shoot", "rocks"}, sourceOf("platformer")), {{"ROCKS_PER_SECOND", 10}});
        run.tap(letterKey('x'));
        run.advance(30);
        QCOMPARE(run.number("shots"), 1);
        QVERIFY(run.box("rock").y < -100);
        QVERIFY(run.advanceUntil([&run] { return run.boxes("rock").empty(); }, 2000) > 0);
        QVERIFY(run.shows("♥ 2"));
        QCOMPARE(run.scene(), "play");

        const QString renamed = rewriting::renamed(QString::fromStdString(sourceOf("platformer")),
                                                   {{"startLevel", "empezar"}});
        QCOMPARE(errorsIn({{with({"rocks"}, renamed.toStdString()), "renamed"}}), "");
    }

    void whatIsMissingIsAddedAndWhatIsInDoubtIsAsked() {
        const std::string source = "#include \"palanca.h\"\n"
                                   "struct Game { Box one, two; int lives = 3; };\n"
                                   "void update(Game& g, const Input& in) {}\n"
                                   "void draw(const Game& g, Canvas& c) {}\n";
        const Recipe& collect = *m_book.find("collect");
        QCOMPARE(m_book.addTo(collect, source).error().message,
                 "Choose what “game.hero” is in your game.");
        const std::string added =
            *m_book.fit(collect, source, {{"game.hero", "game.two"}}).result();
        QVERIFY(QString::fromStdString(added).contains("game.two.grown(6)"));
        QVERIFY(QString::fromStdString(added).contains("game.score += 1"));
        QCOMPARE(errorsIn({{added, "bare"}}), "");
    }

    void aBrokenSourceIsRefusedOrLosesNothing() {
        QVERIFY(rc::check([this] {
            std::string source = m_template;
            for (int cuts = anyInt(1, 3); cuts > 0; cuts--)
                source.erase(anyInt(0, int(source.size()) - 1), anyInt(1, 60));
            const Recipe& recipe = m_book.recipes().at(anyInt(0, int(m_book.recipes().size()) - 1));
            const Fitting fitting = m_book.fit(recipe, source);
            const Result<std::string> added = fitting.result();
            const auto takesOut = [](const Recipe& step) {
                return !step.swaps.empty() || !step.removes.isEmpty();
            };
            if (!added || std::ranges::any_of(fitting.steps(), takesOut)) return;
            std::size_t at = 0;
            for (const char letter : source) {
                at = added->find(letter, at);
                RC_ASSERT(at++ != std::string::npos);
            }
        }));
    }

    void oneThatDoesNotFitSaysWhyAndStillShowsItsLines_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        const auto row = [](const char* says, const char* from, const char* to) {
            QTest::newRow(says) << from << to;
        };
        row("uses “game.hero”", "Box hero", "Vec nave");
        row("needs the name “GRAVITY”", "STAR_SPEED", "GRAVITY");
        row("needs the name “game.speedY”", "star", "speedY");
        row("cannot find “void update(", ", const Input& input", "");
        row("has no partner", "};\n\n// @lesson update", "\n");
    }
    void oneThatDoesNotFitSaysWhyAndStillShowsItsLines() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Recipe& jump = *m_book.find("jump");
        const Fitting fitting =
            m_book.fit(jump, QString::fromStdString(m_template).replace(from, to).toStdString());
        QVERIFY(!fitting.result());
        QVERIFY2(fitting.result().error().message.contains(QTest::currentDataTag()),
                 qPrintable(fitting.result().error().message));
        QVERIFY(fitting.steps().at(0).code == jump.code);
    }

private:
    /// Its new code is there, or else there was none of the old to change.
    static bool isDone(const Recipe::Swap& swap, const std::string& source) {
        const QString code = QString::fromStdString(source).simplified();
        const bool isOptional = swap.from.contains("SPACE, UP") && !code.contains("SPACE,");
        return code.contains(swap.to.simplified()) || isOptional;
    }

    /// One run of the compiler for them all, each in a namespace with its name.
    static QByteArray errorsIn(const std::map<std::string, QString>& games) {
        const QByteArray include = "#include \"palanca.h\"\n";
        QByteArray all = include;
        for (const auto& [source, name] : games)
            all += "namespace " + name.toUtf8() + " {\n" +
                   QByteArray::fromStdString(source).replace(include, "") + "\n}\n";
        QProcess compiler;
        compiler.start(Toolchain::findCompiler(),
                       {"-std=c++20", "-fsyntax-only", "-w", "-Wno-narrowing", "-I",
                        installation::shared("api"), "-x", "c++", "-"});
        compiler.write(all);
        compiler.closeWriteChannel();
        if (!compiler.waitForFinished(-1)) return "no compiler";
        return compiler.exitCode() == 0 ? "" : "failed: " + compiler.readAllStandardError();
    }
};

PALANCA_TEST(CookbookTest)
#include "CookbookTest.moc"
