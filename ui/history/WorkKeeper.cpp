#include "history/WorkKeeper.h"

#include "history/HistoryDialog.h"
#include "window/Actions.h"
#include "window/NoticeBar.h"
#include "workspace/Layout.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QStorageInfo>

namespace palanca {
namespace {

constexpr const char* savingTopic = "saving";

/// Qt's own dialog does not list USB sticks, and few learners know where they are mounted.
QString likelyPlaceForWork() {
    for (const QStorageInfo& drive : QStorageInfo::mountedVolumes())
        if (!drive.isReadOnly() && drive.rootPath().contains("/media/")) return drive.rootPath();
    return QDir::homePath();
}

} // namespace

WorkKeeper::WorkKeeper(Workspace& workspace, Actions& actions, NoticeBar& notices, QWidget* window)
    : QObject(window), m_workspace(workspace), m_notices(notices), m_window(window) {
    connect(actions.history, &QAction::triggered, this, &WorkKeeper::showHistory);
    connect(actions.moveWork, &QAction::triggered, this, &WorkKeeper::chooseAnotherFolder);
    connect(actions.save, &QAction::triggered, this, [this] { m_game->file().save(); });
    connect(&workspace, &Workspace::saveFailed, this, [this](const Error& error) {
        m_notices.post({error.message, savingTopic, tr("Save in another folder…"),
                        [this] { chooseAnotherFolder(); }});
    });
}

void WorkKeeper::watch(OpenGame& game) {
    m_game = &game;
    const auto tell = [this](const QString& text) {
        m_notices.post({text, "elsewhere", tr("Open the history"), [this] { showHistory(); }});
    };
    connect(&game.file(), &SourceFile::saved, this, [this] { m_notices.withdraw(savingTopic); });
    connect(&game.file(), &SourceFile::takenUp, this, [tell] {
        tell(tr("Another program or window changed the code, and this is its version. Yours is in "
                "the history."));
    });
    connect(&game.file(), &SourceFile::keptBoth, this, [tell] {
        tell(tr("Another program or window changed the code while you were editing it. Its version "
                "is in the history."));
    });
}

bool WorkKeeper::mayLeaveGame() {
    while (m_game && !m_game->file().save()) {
        QMessageBox box(QMessageBox::Warning, tr("Your code is not saved"), m_notices.text(),
                        QMessageBox::Cancel, m_window);
        box.setTextFormat(Qt::PlainText);
        QPushButton* elsewhere =
            box.addButton(tr("Save in another folder…"), QMessageBox::AcceptRole);
        const QPushButton* discard =
            box.addButton(tr("Leave without saving"), QMessageBox::DestructiveRole);
        box.setDefaultButton(elsewhere);
        box.exec();
        if (box.clickedButton() != elsewhere) return box.clickedButton() == discard;
        chooseAnotherFolder();
    }
    return true;
}

void WorkKeeper::chooseAnotherFolder() {
    const QString chosen = QFileDialog::getExistingDirectory(
        m_window, tr("Choose where to keep your work"), likelyPlaceForWork());
    if (chosen.isEmpty()) return;
    // Work in a stick's Palanca folder is found on any computer that it is plugged into.
    const QDir folder(chosen);
    const bool asItIs = folder.dirName() == layout::workspace || Workspace::ownerOf(chosen);
    m_notices.withdraw(savingTopic);
    if (const Failure failure =
            m_workspace.moveTo(asItIs ? chosen : folder.filePath(layout::workspace)))
        emit m_workspace.saveFailed(*failure);
    else
        m_notices.say(tr("Your work is kept in %1").arg(m_workspace.folder()));
}

void WorkKeeper::showHistory() {
    if (!m_game) return;
    HistoryDialog dialog(*m_game, m_window);
    dialog.exec();
}

} // namespace palanca
