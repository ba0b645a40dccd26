#include "syntax/source/GoalLines.h"

#include "support/GameRun.h"
#include "support/Property.h"
#include "support/Test.h"

using namespace palanca;
using namespace palanca::test;

namespace {

constexpr std::string_view gameWithNoGoal = R"(#include "palanca.h"
struct Hero { Vec place; int vidas = 3; private: int secret = 0; };
struct Game {
    enum class Fase { Juego, Ganado };
    Fase fase = Fase::Juego;
    Hero hero; List<int> coins; float puntos = 0; int rows[3]; Text name;
};
void update(Game& game, const Input&) {
    game.puntos += 2;
    game.hero.vidas--;
    if (game.puntos > 9) game.fase = Game::Fase::Ganado;
}
void draw(const Game&, Canvas&) {})";

} // namespace

class GoalLinesTest : public QObject {
    Q_OBJECT

private slots:
    void itOffersWhatCodeOutsideGameCanRead() {
        QStringList paths;
        for (const GameValue& value : findGameValues(gameWithNoGoal))
            paths << QString::fromStdString(value.path);
        QCOMPARE(paths.join(' '), "fase coins.size() puntos hero.place.x hero.place.y hero.vidas");
    }

    void theGuessedLinesReportTheGoalWhateverInspectWasLike_data() {
        QTest::addColumn<QString>("inspect");
        QTest::newRow("none") << "";
        QTest::newRow("no names") << "\nvoid inspect(const Game&, Inspector&) {}";
        QTest::newRow("its own names")
            << "\nvoid inspect(const Game& g, Inspector& out) {\n\tout.scene(\"play\"); // hi\n}\n";
    }
    void theGuessedLinesReportTheGoalWhateverInspectWasLike() {
        QFETCH(QString, inspect);
        const std::string source = std::string(gameWithNoGoal) + inspect.toStdString();
        GameRun run(withGoalLines(source, guessGoal(findGameValues(source))));
        run.advance(2);
        QCOMPARE(run.scene(), "play");
        QCOMPARE(run.report().score, 4);
        run.advance();
        QCOMPARE(run.scene(), "lost");
        run.advance(2);
        QCOMPARE(run.scene(), "won");
    }

    void aGuessRestsOnWholeWordsAboutThePlayer() {
        const GoalAnswers guess =
            guessGoal(findGameValues(R"(struct Foe { bool dead, alive; int health; };
            enum class Estado { Titulo, Jugando };
            struct Game { Estado estado; bool jugando, drawing, hover, doorClosed, bossDead;
                          int checkpoint, hitPoints, actividad; Foe boss; };)"));
        QVERIFY(guess.score.empty() && !guess.win && !guess.loss);

        const GoalAnswers all = guessGoal(findGameValues(R"(enum Estado { JUGANDO, HAS_GANADO };
            struct Game { Estado estado; int highScore, total_score; bool isGameOver; };)"));
        QCOMPARE(all.score, "total_score");
        QCOMPARE(all.win.value().operand, "Estado::HAS_GANADO");
        QCOMPARE(all.loss.value().path, "isGameOver");
    }

    void anyPieceOfCodeKeepsAllThatItHad() {
        const std::string whole =
            std::string(gameWithNoGoal) + "void inspect(const Game&, Inspector& s) { s.x(); }";
        QVERIFY(rc::check([&whole] {
            std::string source = whole;
            source.erase(anyInt(0, int(whole.size())), anyInt(0, 40));
            const std::string written =
                withGoalLines(source, {findGameValues(source).empty() ? "" : "x"});
            std::size_t place = 0;
            for (const char letter : source)
                if (letter != ' ')
                    RC_ASSERT((place = written.find(letter, place)) != std::string::npos);
        }));
    }
};

PALANCA_TEST(GoalLinesTest)
#include "GoalLinesTest.moc"
