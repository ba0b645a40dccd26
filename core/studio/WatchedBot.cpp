#include "studio/WatchedBot.h"

#include "content/game/FolderPlan.h"
#include "engine/playtest/Plan.h"

namespace palanca {

WatchedBot::WatchedBot(GameFolder folder, Session& session, QObject* parent)
    : QObject(parent), m_folder(std::move(folder)), m_session(session) {
    connect(&session, &Session::botChanged, this, &WatchedBot::changed);
    connect(&m_builder, &Builder::finished, this, &WatchedBot::onBuilt);
}

void WatchedBot::setOn(bool on) {
    m_builder.cancel();
    if (!on) {
        m_session.setBot(std::nullopt);
    } else if (const Result<Plan> plan = FolderPlan::of(m_folder)) {
        m_builder.buildCompanion("bot", plan->botSource);
    } else {
        emit failed(plan.error());
    }
    emit changed();
}

void WatchedBot::setSkill(BotSkill skill) {
    m_skill = skill;
    if (const std::optional<Session::Bot>& bot = m_session.bot())
        m_session.setBot(Session::Bot{bot->library, skill});
}

void WatchedBot::onBuilt(const BuildResult& result) {
    if (const auto* built = std::get_if<Built>(&result)) {
        m_session.setBot(Session::Bot{built->library, m_skill});
        m_session.play();
    } else if (const auto* errors = std::get_if<CompileErrors>(&result)) {
        const QStringList lines = errors->output.split('\n');
        emit failed(
            {tr("The bot does not build: %1").arg(lines.filter("error").value(0, lines.value(0)))});
    } else {
        emit failed(std::get<Error>(result));
    }
    emit changed();
}

} // namespace palanca
