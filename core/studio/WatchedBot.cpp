#include "studio/WatchedBot.h"

#include "content/game/FolderPlan.h"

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
    } else if (const Result<Plan> plan = FolderPlan::of(m_folder, m_bot)) {
        plan->isGeneral() ? handOver({}) : m_builder.buildCompanion("bot", plan->botSource);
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

void WatchedBot::setBot(BotChoice bot) {
    if (std::exchange(m_bot, bot) != bot && isOn()) setOn(true);
}

void WatchedBot::handOver(const Library& bot) {
    m_session.setBot(Session::Bot{bot, m_skill});
    m_session.play();
}

void WatchedBot::onBuilt(const BuildResult& result) {
    if (const auto* built = std::get_if<Built>(&result)) {
        handOver(built->library);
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
