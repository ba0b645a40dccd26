#pragma once

#include "content/game/GameFolder.h"
#include "engine/run/Session.h"

namespace palanca {

/// Gives a session's controls to the bot in a game's folder, building it first if need be.
class WatchedBot : public QObject {
    Q_OBJECT

public:
    WatchedBot(GameFolder folder, Session& session, QObject* parent = nullptr);

    void setOn(bool on);
    /// Also while the bot is being built.
    bool isOn() const { return m_builder.isBusy() || m_session.bot().has_value(); }
    void setSkill(BotSkill skill);

signals:
    void changed();
    void failed(const palanca::Error& error);

private:
    void onBuilt(const BuildResult& result);

    GameFolder m_folder;
    Session& m_session;
    BotSkill m_skill = BotSkill::Average;
    Builder m_builder;
};

} // namespace palanca
