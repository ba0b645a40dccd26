#pragma once

#include "kit/look/Pacer.h"
#include "panes/game/Timeline.h"

#include <QLabel>
#include <QToolButton>

namespace palanca {

/// The timeline, with the time in view and the speed of play.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar(Session& session, QWidget* parent);

private:
    void makeSpeedMenu();
    void showSpeed();
    void showTime();

    Session& m_session;
    Timeline* m_timeline;
    QLabel* m_time;
    QToolButton* m_speed;
    Pacer m_pacer;
};

} // namespace palanca
