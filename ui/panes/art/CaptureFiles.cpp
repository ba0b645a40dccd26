#include "panes/art/CaptureFiles.h"

#include "content/workspace/Layout.h"
#include "kit/actions/Actions.h"
#include "kit/actions/NoticeBar.h"

#include <QDateTime>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace palanca {
namespace {

constexpr auto screenshotTopic = "screenshot";
constexpr auto gifTopic = "gif";

} // namespace

CaptureFiles::CaptureFiles(OpenGame& game, Workspace& workspace, Actions& actions,
                           NoticeBar& notices, QObject* parent)
    : QObject(parent), m_game(game), m_workspace(workspace), m_notices(notices) {
    connect(actions.saveScreenshot, &QAction::triggered, this,
            [this] { start(Capture::Kind::Screenshot, screenshotTopic); });
    connect(actions.saveGif, &QAction::triggered, this, &CaptureFiles::saveGif);
    for (QAction* action : {actions.saveScreenshot, actions.saveGif}) action->setAutoRepeat(false);
}

Capture* CaptureFiles::start(Capture::Kind kind, const QString& topic) {
    if (const Failure gone = m_workspace.outOfReach()) {
        m_notices.post({gone->message, topic});
        return nullptr;
    }
    if (!m_game.session().hasFrame()) {
        m_notices.post({tr("The game has not drawn anything yet."), topic});
        return nullptr;
    }
    const QString path = m_workspace.folder() + '/' + layout::captures + '/' +
                         QDir(m_game.folder().path).dirName().left(40) +
                         QDateTime::currentDateTime().toString("-yyyyMMdd-hhmmss-zzz") +
                         (kind == Capture::Kind::Screenshot ? ".png" : ".gif");
    auto* capture = new Capture(kind, m_game.session(), m_game.assetFolders(), path, this);
    connect(capture, &QThread::finished, this, [this, capture, topic] {
        tellOutcome(*capture, topic);
        capture->deleteLater();
    });
    capture->start(QThread::LowPriority);
    return capture;
}

void CaptureFiles::saveGif() {
    if (m_gif) return; // its notice already says that one is being made
    m_gif = start(Capture::Kind::Animation, gifTopic);
    if (!m_gif) return;
    const auto showProgress = [this](int percent) {
        if (!m_gif || m_gif->isInterruptionRequested()) return;
        m_notices.post(
            {tr("Making the GIF: %1%").arg(percent), gifTopic, tr("Cancel"), [gif = m_gif] {
                 if (gif) gif->requestInterruption();
             }});
    };
    connect(m_gif, &Capture::progressed, this, showProgress);
    showProgress(0);
}

void CaptureFiles::tellOutcome(const Capture& capture, const QString& topic) {
    if (capture.failure()) return m_notices.post({capture.failure()->message, topic});
    m_notices.post({tr("Saved as %1").arg(capture.path()), topic, tr("Open the folder"),
                    [folder = QFileInfo(capture.path()).path()] {
                        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
                    }});
}

} // namespace palanca
