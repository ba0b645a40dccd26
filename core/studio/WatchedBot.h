#pragma once

#include "content/game/GameFolder.h"
#include "engine/playtest/Plan.h"
#include "engine/run/Session.h"

namespace palanca {

/// Gives a session's controls to the general bot, or to the one in a game's folder, which is
/// built first if need be.
class WatchedBot : public QObject {
    Q_OBJECT

public:
    WatchedBot(GameFolder folder, Session& session, QObject* parent = nullptr);

    void setOn(bool on);
    /// Also while the bot is being built.
    bool isOn() const { return m_builder.isBusy() || m_session.bot().has_value(); }
    void setSkill(BotSkill skill);
    void setBot(BotChoice bot);

signals:
    void changed();
    void failed(const palanca::Error& error);

private:
    void handOver(const Library& bot);
    void onBuilt(const BuildResult& result);

    GameFolder m_folder;
    Session& m_session;
    BotSkill m_skill = BotSkill::Average;
    BotChoice m_bot = BotChoice::Own;
    Builder m_builder;
};

} // namespace palanca
