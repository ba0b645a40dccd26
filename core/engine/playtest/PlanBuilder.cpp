#include "engine/playtest/PlanBuilder.h"

namespace palanca {

PlanBuilder::PlanBuilder(QObject* parent) : QObject(parent) {
    m_start.setSingleShot(true);
    connect(&m_start, &QTimer::timeout, this, [this] { m_builder.build(m_plan.source); });
    connect(&m_builder, &Builder::finished, this, &PlanBuilder::onBuilt);
}

void PlanBuilder::build(const Plan& plan) {
    cancel();
    m_plan = plan;
    m_start.start(0);
}

void PlanBuilder::cancel() {
    m_start.stop();
    m_builder.cancel();
    m_game.reset();
}

void PlanBuilder::onBuilt(const BuildResult& result) {
    if (const auto* error = std::get_if<Error>(&result)) return emit finished(*error);
    if (const auto* errors = std::get_if<CompileErrors>(&result)) {
        const QString what =
            m_game ? tr("The bot does not build:") : tr("The game does not build:");
        return emit finished(Error{what + '\n' + errors->output.trimmed()});
    }
    const Built& built = std::get<Built>(result);
    if (!m_game) {
        m_game = built;
        if (!m_plan.isGeneral()) return m_builder.buildCompanion("bot", m_plan.botSource);
    }
    Playout playout{.seed = m_plan.firstSeed, .skill = m_plan.skill, .limit = m_plan.limit};
    for (const Constant& constant : m_game->constants)
        playout.values.push_back(Event::setAt(0, constant.name, constant.value));
    const Library bot = m_plan.isGeneral() ? Library() : built.library;
    emit finished(BuiltPlan{{m_game->library, bot}, playout});
}

} // namespace palanca
