#pragma once

#include "kit/text/LessonText.h"
#include "panes/game/GhostButton.h"

namespace palanca {

class NoticeBar;

/// Sets the scene that a lesson's experiment link asks for.
class Experiments : public QObject {
    Q_OBJECT

public:
    Experiments(OpenGame& game, LessonText& lesson, GhostButton& ghosts, NoticeBar& notices,
                QObject* parent);

private:
    void follow(const QString& link);

    OpenGame& m_game;
    LessonText& m_lesson;
    GhostButton& m_ghosts;
    NoticeBar& m_notices;
};

} // namespace palanca
