#pragma once

#include <QCoreApplication>
#include <QJsonArray>

#include <map>
#include <optional>
#include <vector>

namespace palanca {

/// Points that a teacher gave, by the id of what they are for. What is not marked yet has none.
using PointsGiven = std::map<QString, int>;

/// What a learner's own game is marked by.
struct Rubric {
    Q_DECLARE_TR_FUNCTIONS(Rubric)

public:
    static constexpr int mostCriteria = 12;
    static constexpr int mostPoints = 100;
    static constexpr int longestTitle = 120;

    struct Criterion {
        QString id; ///< points are kept by this, so rewording a criterion loses none
        QString title{};
        int most = 3;

        /// Never more than `most`, which may have been lowered since.
        std::optional<int> pointsIn(const PointsGiven& given) const;
        bool operator==(const Criterion&) const = default;
    };

    /// The one in the teacher's guide, in the present language.
    static Rubric usual();
    static Criterion newCriterion();
    static Rubric fromJson(const QJsonArray& json);
    QJsonArray toJson() const;

    int most() const;
    /// Nothing until one of its criteria has points.
    std::optional<int> totalOf(const PointsGiven& given) const;
    bool operator==(const Rubric&) const = default;

    std::vector<Criterion> criteria{};
};

} // namespace palanca
