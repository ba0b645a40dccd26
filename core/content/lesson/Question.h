#pragma once

#include "runtime/wire/Event.h"
#include "system/Result.h"

#include <QCoreApplication>

namespace palanca {

/// What a prediction asks, from a link such as `value:game.x?tick=3`. It never holds the answer.
struct Question {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    enum class Kind { Value, Count, Picture };
    static constexpr Tick lastTick = 3600;

    /// In the order of the kinds.
    static QStringList schemes() { return {"value", "count", "picture"}; }
    static Result<Question> parse(const QString& scheme, const QString& rest);

    Kind kind = Kind::Value;
    QString path{};
    Tick tick = 1;
    QString line{}; ///< its words, as in `float,right`; empty for the end of the update
    int time = 0;   ///< that the line runs in the tick, from 1; 0 is the last
    QString input{};
    double within = 0.05;
    QString id{}; ///< of one on a lesson's page

    bool operator==(const Question&) const = default;

private:
    Failure set(const QString& name, const QString& value);
};

} // namespace palanca
