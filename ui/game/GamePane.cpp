#include "game/GamePane.h"

#include "look/Theme.h"
#include "look/Widgets.h"
#include "time/TimeBar.h"
#include "window/Actions.h"

#include <QBoxLayout>

namespace palanca {

GamePane::GamePane(OpenGame& game, Actions& actions, QWidget* parent)
    : QWidget(parent), m_game(game), m_viewport(new Viewport(game.session(), this)),
      m_bar(makeBar(actions)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_viewport, 1);
    layout->addWidget(m_bar);

    Session& session = game.session();
    m_viewport->pictures().setFolder(game.folder().path);
    m_viewport->addLayer([this](Sketch& sketch) { drawStatus(sketch); });
    connect(&game.build(), &LiveBuild::changed, m_viewport, &Viewport::refresh);
    connect(&session, &Session::frameChanged, this, [this](const Frame& frame) {
        if (std::exchange(m_screen, frame.picture.screen) != frame.picture.screen)
            emit shapeChanged();
    });

    const auto showState = [&actions, &session] { actions.showPlaying(session.isPlaying()); };
    connect(&session, &Session::stateChanged, this, showState);
    showState();
    connect(actions.playPause, &QAction::triggered, this, [this, &session] {
        if (session.isPlaying()) return session.pause();
        m_viewport->setFocus();
        session.play();
    });
    connect(actions.stepBack, &QAction::triggered, &session, &Session::stepBack);
    connect(actions.step, &QAction::triggered, &session, &Session::step);
    connect(actions.restart, &QAction::triggered, this, [this, &session] {
        m_viewport->setFocus();
        session.restart();
        session.play();
    });
}

QWidget* GamePane::makeBar(Actions& actions) {
    auto* bar = new QWidget(this);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QAction* action : {actions.playPause, actions.stepBack, actions.step, actions.restart})
        layout->addWidget(toolButton(bar, action));
    layout->addWidget(new TimeBar(m_game.session(), bar), 1);
    layout->addWidget(toolButton(bar, actions.fullScreen));
    return bar;
}

int GamePane::fittingHeight(int width) const {
    const Point screen = m_game.session().frame().picture.screen;
    const int frame = m_viewport->width() - m_viewport->surface().width();
    return qRound(double(width - frame) * screen.y / screen.x) + frame + layout()->spacing() +
           m_bar->sizeHint().height();
}

void GamePane::setBare(bool bare) {
    m_bare = bare;
    m_bar->setHidden(bare);
    m_viewport->setFramed(!bare);
}

void GamePane::drawStatus(Sketch& sketch) const {
    const Session& session = m_game.session();
    const double margin = zoomed(20) * sketch.pixel();
    const QPointF top(sketch.screen().width() / 2, margin);
    const QPointF bottom(sketch.screen().width() / 2, sketch.screen().height() - margin);

    if (m_game.build().state() == LiveBuild::State::Broken && session.hasFrame())
        sketch.badge(tr("Out of date: this is the last code that worked"), top,
                     QColor(122, 78, 0, 235));

    if (session.fault())
        sketch.badge(tr("The game has stopped. The reason is beside the code."), bottom,
                     QColor(160, 24, 24, 235));
    else if (!session.hasFrame())
        sketch.badge(m_game.build().state() == LiveBuild::State::Broken
                         ? tr("The code does not build yet")
                         : tr("Getting ready…"),
                     bottom);
    else if (!session.isPlaying())
        sketch.badge(m_bare ? tr("Paused. Enter goes on, and Esc leaves full screen")
                            : tr("Paused. Click here to go on"),
                     bottom);
    else if (!m_viewport->hasFocus())
        sketch.badge(tr("Click the game to give it the keyboard"), bottom);
}

} // namespace palanca
