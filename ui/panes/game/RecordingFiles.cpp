#include "panes/game/RecordingFiles.h"

#include "engine/run/SavedRun.h"
#include "kit/actions/Actions.h"
#include "kit/actions/NoticeBar.h"

namespace palanca {

RecordingFiles::RecordingFiles(OpenGame& game, Actions& actions, NoticeBar& notices, QString folder,
                               QWidget* parent)
    : QObject(parent), m_game(game), m_notices(notices), m_folder(std::move(folder)),
      m_window(parent) {
    connect(actions.saveRecording, &QAction::triggered, this,
            [this] { choose(QFileDialog::AcceptSave); });
    connect(actions.openRecording, &QAction::triggered, this,
            [this] { choose(QFileDialog::AcceptOpen); });
}

void RecordingFiles::choose(QFileDialog::AcceptMode mode) {
    m_game.session().pause();
    const bool saving = mode == QFileDialog::AcceptSave;
    auto* dialog = new QFileDialog(m_window, saving ? tr("Save recording") : tr("Open recording"),
                                   m_folder, tr("Recordings (*.txt);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(saving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (saving) {
        dialog->setDefaultSuffix("txt");
        dialog->selectFile(m_game.folder().id + ".txt");
    }
    connect(dialog, &QFileDialog::fileSelected, this, [this, saving](const QString& path) {
        m_folder = QFileInfo(path).path();
        saving ? save(path) : open(path);
    });
    dialog->open();
}

void RecordingFiles::save(const QString& path) {
    if (const Failure failure = SavedRun::write(path, m_game.session().run()))
        tell(failure->message);
    else
        tell(tr("The recording is saved as “%1”.").arg(path));
}

/// At its end, since playing on from any sooner would discard the rest before it had been seen.
void RecordingFiles::open(const QString& path) {
    Session& session = m_game.session();
    const std::vector<Constant>& constants =
        session.built() ? session.built()->constants : m_game.document().constants();
    const Result<SavedRun> saved = SavedRun::read(path, constants);
    if (!saved) return tell(saved.error().message);
    const QStringList fixed = saved->fixedOtherwiseIn(constants);
    session.open(saved->recording, saved->end(), saved->end());
    if (fixed.isEmpty())
        tell(tr("This is where the recording ends. Drag the timeline to look back through it."));
    else
        tell(tr("The recording may play differently. It had other values for constants that are "
                "fixed when the game is built: %1.")
                 .arg(fixed.join(", ")));
}

void RecordingFiles::tell(const QString& text) { m_notices.post({text, "recording"}); }

} // namespace palanca
