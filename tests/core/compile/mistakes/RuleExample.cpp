#include "RuleExample.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace palanca::test {
namespace {

QString gameAround(const QString& example) {
    static const QRegularExpression label(R"(\b(top|update|draw|inspect|file): )");
    QMap<QString, QString> parts;
    QString part = "update";
    qsizetype from = 0;
    for (const QRegularExpressionMatch& found : label.globalMatch(example)) {
        parts[part] += example.mid(from, found.capturedStart() - from);
        part = found.captured(1);
        from = found.capturedEnd();
    }
    parts[part] += example.mid(from);
    if (parts.contains("file")) return parts["file"];
    return QString(R"(#include "palanca.h"
const float GRAVITY = 900; // px/s²
const float SPEED = 120;   // [50..600] px/s
const int MAX_LIVES = 3;
enum class Scene { Title, Play };
struct Rock {
    Vec at;
    int hits;
};
struct Game {
    Scene scene = Scene::Title;
    Box hero = {306, 286, 28, 28};
    Vec ball;
    float speed = 0;
    float timer = 0;
    int score = 0;
    List<int, 4> laps;
    List<Rock, 8> rocks;
};
[[maybe_unused]] void bounce(Game& game, float force) { game.speed = -force; }
%1
void update(Game& game, const Input& input) {
    %2
}
void draw(const Game& game, Canvas& canvas) {
    %3
}
void inspect(const Game& game, Inspector& show) {
    %4
}
)")
        .arg(parts["top"], parts["update"], parts["draw"].trimmed(), parts["inspect"]);
}

} // namespace

RuleExample RuleExample::read(const char* written) {
    static const QRegularExpression effect("^(fails|builds): ");
    static const QRegularExpression mark("⟦([^→⇒⟧]*)(?:([→⇒])([^⟧]*))?⟧");
    RuleExample example;
    QString text = written;
    if (text.contains(effect)) example.builds = text.startsWith("builds");
    const QString game = gameAround(text.remove(effect));
    const QRegularExpressionMatch found = mark.match(game);
    if (!found.hasMatch()) return {.right = game.toStdString()};
    const std::string before = game.left(found.capturedStart()).toStdString();
    const std::string after = game.mid(found.capturedEnd()).toStdString();
    example.wrong = before + found.captured(1).toStdString() + after;
    example.underlined = {before.size(), found.captured(1).toStdString().size()};
    example.hasFix = found.captured(2) == "⇒";
    if (!found.captured(2).isEmpty() && found.captured(3) != "…")
        example.right = before + found.captured(3).toStdString() + after;
    return example;
}

QByteArray codeOf(const std::string& source) {
    return QByteArray::fromStdString(source).simplified().replace(' ', "");
}

int Anthology::add(const std::string& game) {
    const int firstLine = includeLines + int(std::ranges::count(m_games, '\n')) + 1;
    const QString body = QString::fromStdString(game).remove(QRegularExpression("#include.*"));
    m_games += "namespace game" + std::to_string(m_count++) + " {\n" + body.toStdString() + "\n}\n";
    return firstLine;
}

QString Anthology::partOf(const QString& warnings, int firstLine, const std::string& game) {
    static const QRegularExpression place(R"(^(?:\./)?game\.cpp:(\d+)(:.*))",
                                          QRegularExpression::MultilineOption);
    QString part;
    for (const QRegularExpressionMatch& found : place.globalMatch(warnings)) {
        const int line = found.captured(1).toInt() - firstLine + 1;
        if (line >= 1 && line <= std::ranges::count(game, '\n') + 1)
            part += "game.cpp:" + QString::number(line) + found.captured(2) + '\n';
    }
    return part;
}

} // namespace palanca::test
