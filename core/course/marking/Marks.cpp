#include "course/marking/Marks.h"

#include <algorithm>

namespace palanca {
namespace {

constexpr int longestQuotedLine = 200;

/// Spacing does not count, so a comment outlasts a change of indentation.
QString asQuotedLine(const QString& line) { return line.simplified().left(longestQuotedLine); }

PointsGiven pointsFrom(const QJsonObject& json) {
    PointsGiven points;
    for (const QString& id : json.keys())
        if (json[id].toInt(-1) >= 0) points[id] = json[id].toInt();
    return points;
}

QJsonObject jsonOfPoints(const PointsGiven& points) {
    QJsonObject json;
    for (const auto& [id, given] : points) json[id] = given;
    return json;
}

} // namespace

std::vector<LineComment> placedIn(const QString& source, std::vector<LineComment> comments) {
    QStringList lines = source.split('\n');
    for (QString& line : lines) line = asQuotedLine(line);
    for (LineComment& comment : comments) {
        const qint64 before = std::exchange(comment.line, 0);
        for (int line = 1; line <= lines.size(); line++)
            if (lines[line - 1] == comment.code &&
                (comment.line == 0 || std::abs(line - before) < std::abs(comment.line - before)))
                comment.line = line;
        if (comment.line > 0) lines[comment.line - 1] = '\n'; // a line takes one comment
    }
    std::ranges::stable_sort(comments, {}, &LineComment::line);
    return comments;
}

std::vector<LineComment> commentsFromJson(const QJsonArray& json) {
    std::vector<LineComment> comments;
    for (const auto& entry : json) {
        const QJsonObject comment = entry.toObject();
        comments.push_back({std::max(comment["line"].toInt(), 0), comment["code"].toString(),
                            comment["text"].toString().left(GameMarks::longestComment)});
    }
    return comments;
}

QJsonArray jsonOfComments(const std::vector<LineComment>& comments) {
    QJsonArray json;
    for (const LineComment& comment : comments)
        json << QJsonObject{{"line", comment.line}, {"code", comment.code}, {"text", comment.text}};
    return json;
}

GameMarks GameMarks::fromJson(const QJsonObject& json) {
    return {.id = json["id"].toString(),
            .folder = json["folder"].toString(),
            .title = json["title"].toString(),
            .handedIn = QDateTime::fromString(json["handedIn"].toString(), Qt::ISODate),
            .criteria = pointsFrom(json["criteria"].toObject()),
            .tasks = pointsFrom(json["tasks"].toObject()),
            .remark = json["remark"].toString(),
            .comments = commentsFromJson(json["comments"].toArray()),
            .assignments = json["assignments"].toVariant().toStringList()};
}

QJsonObject GameMarks::toJson() const {
    return {{"id", id},
            {"folder", folder},
            {"title", title},
            {"handedIn", handedIn.toUTC().toString(Qt::ISODate)},
            {"criteria", jsonOfPoints(criteria)},
            {"tasks", jsonOfPoints(tasks)},
            {"remark", remark},
            {"comments", jsonOfComments(comments)},
            {"assignments", QJsonArray::fromStringList(assignments)}};
}

void GameMarks::setComment(const QString& source, int line, const QString& text) {
    std::erase_if(comments, [line](const LineComment& comment) { return comment.line == line; });
    if (text.trimmed().isEmpty()) return;
    comments.insert(std::ranges::upper_bound(comments, line, {}, &LineComment::line),
                    {line, asQuotedLine(source.section('\n', line - 1, line - 1)), text});
}

QString GameMarks::commentAt(int line) const {
    const auto found = std::ranges::find(comments, line, &LineComment::line);
    return found == comments.end() ? QString() : found->text;
}

bool GameMarks::isEmpty() const {
    return criteria.empty() && tasks.empty() && remark.isEmpty() && comments.empty();
}

Marks Marks::fromJson(const QJsonArray& json) {
    Marks marks;
    for (const auto& entry : json) marks.games.push_back(GameMarks::fromJson(entry.toObject()));
    return marks;
}

QJsonArray Marks::toJson() const {
    QJsonArray json;
    for (const GameMarks& game : games) json << game.toJson();
    return json;
}

void Marks::put(const GameMarks& marks, const QString& formerFolder) {
    const auto former = std::ranges::find_if(games, [&](const GameMarks& game) {
        return game.id == marks.id && game.folder == formerFolder &&
               (game.assignments.isEmpty() || game.assignments == marks.assignments);
    });
    auto place = games.begin();
    if (former != games.end()) {
        const bool staysPut = former->criteria == marks.criteria;
        const auto gap = games.erase(former);
        place = staysPut ? gap : games.begin();
    }
    if (!marks.isEmpty()) games.insert(place, marks);
}

const GameMarks* Marks::ownGame() const {
    const auto found =
        std::ranges::find_if(games, [](const GameMarks& game) { return !game.criteria.empty(); });
    return found == games.end() ? nullptr : &*found;
}

std::optional<int> Marks::task(const QString& gameId, const QString& exercise, int most) const {
    for (const GameMarks& game : games)
        if (game.id == gameId && game.tasks.contains(exercise))
            return std::min(game.tasks.at(exercise), most);
    return std::nullopt;
}

Marks Marks::forAssignment(const QString& id) const {
    Marks kept;
    std::vector<GameMarks> tasksOfOthers;
    for (const GameMarks& game : games) {
        if (game.assignments.isEmpty() || game.assignments.contains(id))
            kept.games.push_back(game);
        else if (!game.tasks.empty())
            tasksOfOthers.push_back({.id = game.id, .folder = game.folder, .tasks = game.tasks});
    }
    std::ranges::copy(tasksOfOthers,
                      std::back_inserter(kept.games)); // this assignment's come first
    return kept;
}

QStringList Marks::commentLines() const {
    QStringList lines;
    for (const GameMarks& game : games) {
        if (!game.remark.isEmpty()) lines << game.title + ": " + game.remark.simplified();
        for (const LineComment& comment : game.comments)
            lines << (comment.line == 0 ? game.title + ": " + comment.text.simplified()
                                        : tr("%1, line %2: %3")
                                              .arg(game.title, QString::number(comment.line),
                                                   comment.text.simplified()));
    }
    return lines;
}

} // namespace palanca
