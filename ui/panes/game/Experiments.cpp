#include "panes/game/Experiments.h"

#include "content/lesson/Experiment.h"
#include "kit/actions/NoticeBar.h"

namespace palanca {

Experiments::Experiments(OpenGame& game, LessonText& lesson, GhostButton& ghosts,
                         NoticeBar& notices, QObject* parent)
    : QObject(parent), m_game(game), m_lesson(lesson), m_ghosts(ghosts), m_notices(notices) {
    connect(&lesson, &LessonText::linkChosen, this, &Experiments::follow);
}

void Experiments::follow(const QString& link) {
    if (!Experiment::isLink(link)) return;
    const Result<Experiment> experiment =
        Experiment::read(link, m_game.folder().path, m_game.document());
    if (!experiment) return m_notices.post({experiment.error().message, "experiment"});

    m_notices.withdraw("experiment");
    if (experiment->setUp(m_game.document(), m_game.session()))
        m_notices.post({tr("The experiment has moved some sliders to its own values. Ctrl+Z brings "
                           "yours back."),
                        "experiment"});
    m_ghosts.follow(experiment->follow);
    emit m_lesson.constantChosen(experiment->slider);
}

} // namespace palanca
