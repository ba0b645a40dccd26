#include "shell/window/PlayWindow.h"

#include "kit/look/Icons.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "shell/history/UnsavedDialog.h"
#include "shell/window/Preferences.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QRandomGenerator>
#include <QScreen>
#include <QShortcut>

namespace palanca {

PlayWindow::PlayWindow(Workspace& workspace, const GameFolder& game, std::string_view source,
                       const Built& built)
    : m_workspace(workspace), m_progress(workspace, game),
      m_session(QRandomGenerator::global()->generate()), m_devices(workspace),
      m_viewport(new Viewport(m_session, this)) {
    Preferences::applyLook(workspace);
    setWindowIcon(programIcon());
    setWindowTitle(game.title.in(presentLanguage()));
    resize(QSize(1280, 720).boundedTo(screen()->availableSize() * 0.9));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_viewport);
    m_viewport->setFramed(false);
    m_viewport->allowTypingFor(source);
    m_viewport->setFocus();
    m_viewport->pictures().setFolder(game.path);
    m_viewport->addLayer([this](Sketch& sketch) { drawPause(sketch); });
    const auto showButtons = [this, keys = game.touchKeys] { m_viewport->setTouchKeys(keys); };
    connect(m_viewport, &Viewport::touched, this, showButtons);
    if (workspace.get(settings::touchButtons)) showButtons();

    connect(&m_viewport->pictures(), &PictureStore::unusable, this, &PlayWindow::warned);
    connect(&m_devices, &Devices::soundUnusable, this, &PlayWindow::warned);
    connect(&m_devices, &Devices::badNote, this, &PlayWindow::warned);
    connect(&workspace.saver(), &Saver::failed, this,
            [this](const Error& error) { emit warned(error.message); });
    connect(&m_session, &Session::stateChanged, this, [this] {
        if (m_session.fault()) QTimer::singleShot(0, this, &QWidget::close);
    });
    addShortcuts();
    m_devices.lendTo(m_session, game.path);
    keepScores(game.isStock ? Progress::Rules::Original : Progress::Rules::Changed);
    m_session.setValues(valuesOf(built.constants));
    m_session.play();
    m_session.load(built);
}

/// The viewport refers to the session, so it goes first.
PlayWindow::~PlayWindow() { delete m_viewport; }

void PlayWindow::addShortcuts() {
    const auto on = [this](const QKeySequence& keys, auto handler) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, handler);
    };
    const auto togglePause = [this] {
        m_session.isPlaying() ? m_session.pause() : m_session.play();
    };
    on(Qt::Key_Escape, togglePause);
    on(Qt::Key_F5, togglePause);
    on(Qt::Key_F11, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(Qt::CTRL | Qt::Key_Q, [this] { close(); });
    on(Qt::CTRL | Qt::Key_M,
       [this] { m_workspace.set(settings::muted, !m_workspace.get(settings::muted)); });
    on(Qt::CTRL | Qt::Key_R, [this] {
        m_session.restart();
        m_session.play();
    });
}

void PlayWindow::keepScores(Progress::Rules rules) {
    const auto showBest = [this, rules] {
        View view = m_session.view();
        view.language = presentLanguage();
        view.calm = m_workspace.get(settings::calm);
        view.best = m_progress.best(rules);
        m_session.setView(view);
    };
    showBest();
    connect(&m_session, &Session::runStarted, this, showBest);
    connect(&m_session, &Session::scored, this,
            [this, rules](std::int32_t score) { m_progress.addScore(rules, score); });
}

void PlayWindow::drawPause(Sketch& sketch) const {
    if (m_session.isPlaying()) return;
    sketch.badge(
        tr("Paused · Enter goes on · F11 full screen · Ctrl+Q quits"),
        {sketch.screen().width() / 2, sketch.screen().height() - zoomed(24) * sketch.pixel()});
}

void PlayWindow::closeEvent(QCloseEvent* event) {
    while (!m_workspace.saveAll()) {
        const UnsavedDialog::Answer answer =
            UnsavedDialog(*m_workspace.saver().failure(), tr("Leave without saving"), this).ask();
        if (answer == UnsavedDialog::Answer::Cancel) return event->ignore();
        if (answer == UnsavedDialog::Answer::GoOn) return;
    }
}

bool PlayWindow::event(QEvent* event) {
    if (event->type() == QEvent::ActivationChange) {
        m_devices.setListening(isActiveWindow());
        if (!isActiveWindow()) m_session.pause();
    }
    return QWidget::event(event);
}

} // namespace palanca
