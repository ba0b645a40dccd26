#pragma once

#include "course/marking/Rubric.h"

#include <QDateTime>
#include <QJsonObject>

namespace palanca {

/// A teacher's words about one line of a learner's code.
struct LineComment {
    int line = 0;   ///< from 1; 0 if the line is no longer in the code
    QString code{}; ///< that line as it was, by which it is found in a later hand-in
    QString text{};
    bool operator==(const LineComment&) const = default;
};

std::vector<LineComment> commentsFromJson(const QJsonArray& json);
QJsonArray jsonOfComments(const std::vector<LineComment>& comments);
/// The same comments in order, each at the line of `source` that it is about now.
std::vector<LineComment> placedIn(const QString& source, std::vector<LineComment> comments);

/// All that a teacher wrote about one game of one learner.
struct GameMarks {
    static constexpr int longestComment = 1000;
    static constexpr int longestRemark = 10000;

    static GameMarks fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    /// An empty text takes the comment away.
    void setComment(const QString& source, int line, const QString& text);
    QString commentAt(int line) const;
    bool isEmpty() const;
    /// As against an earlier hand-in. Times are kept to the second.
    bool wereGivenOn(const QDateTime& saved) const { return handedIn.secsTo(saved) == 0; }
    bool operator==(const GameMarks&) const = default;

    QString id;       ///< of the game
    QString folder{}; ///< tells apart two copies that have the same id
    QString title{};
    QDateTime handedIn{}; ///< when the hand-in that was last marked was saved
    PointsGiven criteria{};
    PointsGiven tasks{}; ///< by the id of an exercise that is marked by hand
    QString remark{};
    std::vector<LineComment> comments{};
    QStringList assignments{}; ///< the ids of those for which it was marked
};

/// All that a teacher wrote about one learner.
struct Marks {
    Q_DECLARE_TR_FUNCTIONS(Marks)

public:
    static Marks fromJson(const QJsonArray& json);
    QJsonArray toJson() const;
    /// In place of what that game had in `formerFolder`, which differs if it was renamed since.
    void put(const GameMarks& marks, const QString& formerFolder);

    /// The game that was last marked with a rubric; null if none was.
    const GameMarks* ownGame() const;
    /// No more than `most`, which may have been lowered since.
    std::optional<int> task(const QString& gameId, const QString& exercise, int most) const;
    /// Without what was written only for other assignments. A task keeps its points in any.
    Marks forAssignment(const QString& id) const;
    /// Every remark and comment as plain text, one a line, each with its game and its line.
    QStringList commentLines() const;

    std::vector<GameMarks> games{}; ///< the one whose rubric was filled in last comes first
};

} // namespace palanca
