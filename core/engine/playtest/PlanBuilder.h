#pragma once

#include "compile/build/Builder.h"
#include "engine/playtest/Plan.h"
#include "engine/run/PlayerProcess.h"

namespace palanca {

/// A plan's game and bot, ready for a player process.
struct BuiltPlan {
    Libraries libraries;
    Playout playout; ///< for the first seed
};

/// Finds or builds a plan's libraries, without blocking.
class PlanBuilder : public QObject {
    Q_OBJECT

public:
    explicit PlanBuilder(QObject* parent = nullptr);

    /// Abandons any build under way. The answer never comes before this has returned.
    void build(const Plan& plan);
    void cancel();

signals:
    void finished(const palanca::Result<palanca::BuiltPlan>& result);

private:
    void onBuilt(const BuildResult& result);

    Plan m_plan;
    std::optional<Built> m_game;
    Builder m_builder;
    QTimer m_start;
};

} // namespace palanca
