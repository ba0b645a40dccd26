#include "Examples.h"

#include "support/Abandon.h"

namespace palanca::test {
namespace {

std::string exampleGame(const std::string& top, const std::string& update,
                        const std::string& draw) {
    return R"(#include "palanca.h"
const float GRAVITY = 900;
enum class Scene { Title, Play };
struct Game {
    Scene scene = Scene::Title;
    Vec ball;
    float speed = 0;
    int score = 0;
    List<int, 4> laps;
};
[[maybe_unused]] void bounce(Game& game, float force) { game.speed = -force; }
)" + top + R"(
void update(Game& game, const Input& input) {
    )" + update +
           R"(
    game.speed += GRAVITY * DT;
}
void draw(const Game& game, Canvas& canvas) {
    )" + draw +
           R"(
    canvas.circle(game.ball, 8, WHITE);
}
)";
}

} // namespace

std::string gameWithTop(const std::string& declarations) {
    return exampleGame(declarations, "", "");
}
std::string gameWithUpdate(const std::string& statements) {
    return exampleGame("", statements, "");
}
std::string gameWithDraw(const std::string& statements) { return exampleGame("", "", statements); }

std::vector<int> markedLines(const std::string& source) {
    std::vector<int> marked;
    const QStringList lines = QString::fromStdString(source).split('\n');
    for (int i = 0; i < lines.size(); i++)
        if (lines[i].contains("//!")) marked.push_back(i + 1);
    return marked;
}

std::vector<int> linesOf(const std::vector<Problem>& problems) {
    std::vector<int> lines;
    std::ranges::transform(problems, std::back_inserter(lines), &Problem::line);
    return lines;
}

std::vector<Problem> problemsIn(const std::string& source) {
    const BuildResult result = Builder::buildAndWait(source);
    if (const auto* error = std::get_if<Error>(&result)) abandon(error->message);
    return findProblems(source, result);
}

QByteArray describe(const std::vector<Problem>& problems) {
    QString text = QString("%1 found").arg(problems.size());
    for (const Problem& problem : problems)
        text += QString("\n%1: %2 [%3]\n%4")
                    .arg(QString::number(problem.line), problem.explanation(), problem.fixLabel(),
                         problem.compilerWords.left(300));
    return text.toUtf8();
}

} // namespace palanca::test
