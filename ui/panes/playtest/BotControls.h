#pragma once

#include "studio/WatchedBot.h"

#include <QWidget>

namespace palanca {

/// The choice of a bot and its skill, and the button that hands it the game.
class BotControls : public QWidget {
    Q_OBJECT

public:
    BotControls(const GameFolder& folder, Session& session, QAction* watch, QWidget* parent);

signals:
    void skillChanged(palanca::BotSkill skill);
    void botChanged(palanca::BotChoice bot);
    /// The game should get the keyboard, so that any key takes it back.
    void handedOver();
    void failed(const QString& why);

private:
    WatchedBot m_bot;
};

} // namespace palanca
