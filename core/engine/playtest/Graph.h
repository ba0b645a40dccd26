#pragma once

#include "engine/playtest/Sweep.h"
#include "system/Languages.h"

#include <QPointF>

namespace palanca {

/// What a plot of playtest results shows, worded when it is made.
struct Graph {
    Q_DECLARE_TR_FUNCTIONS(Graph)

public:
    /// An axis from one round number to another.
    struct Scale {
        static Scale around(double least, double most, int mostSteps);

        double min = 0;
        double max = 1;
        int steps = 1;
        int decimals = 0;
        QString unit{}; ///< follows each number
        bool operator==(const Scale&) const = default;
    };
    /// A point that can be chosen.
    struct Mark {
        QPointF at;
        QString text;
        double key = 0; ///< a run's seed, or a constant's value
    };

    /// The share of runs not yet lost, by time.
    static Graph survival(const BotRuns& runs, const BotRuns& original, Language language);
    /// The share of runs in each band of scores.
    static Graph scores(const BotRuns& runs, const BotRuns& original, Language language);
    static Graph places(const BotRuns& runs, const BotRuns& original, Language language);
    /// A measure by a constant's value.
    static Graph curve(std::vector<SweepPoint> points, const Axis& axis, Measure measure,
                       std::optional<double> goal = {});

    /// How it ended, its length and its score, on one line.
    static QString describe(const BotRun& run, Language language);

    Scale x{};
    Scale y{};
    bool isMap = false; ///< y grows downwards, and the nearest mark is not found by x alone
    QList<QPointF> line{};
    QList<QPointF> originalLine{};
    QList<QPointF> guide{}; ///< the goal, or else the constant's present value
    QList<QPointF> dots{};
    QList<QPointF> originalDots{};
    QList<QPointF> faults{};
    std::vector<Mark> marks{}; ///< from left to right
};

} // namespace palanca
