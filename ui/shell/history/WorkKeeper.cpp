#include "shell/history/WorkKeeper.h"

#include "content/workspace/Layout.h"
#include "kit/actions/Actions.h"
#include "kit/actions/NoticeBar.h"
#include "shell/history/HistoryDialog.h"
#include "shell/history/UnsavedDialog.h"
#include "system/OperatingSystem.h"

#include <QFileDialog>

namespace palanca {
namespace {

constexpr const char* savingTopic = "saving";
constexpr const char* movingTopic = "moving";

/// Qt's own dialog does not list USB sticks, and few learners know where they are mounted.
QString likelyPlaceForWork() {
    const QString drive = os::removableDrive();
    return drive.isEmpty() ? QDir::homePath() : drive;
}

} // namespace

WorkKeeper::WorkKeeper(Workspace& workspace, Actions& actions, NoticeBar& notices, QWidget* window)
    : QObject(window), m_workspace(workspace), m_notices(notices), m_window(window) {
    connect(actions.history, &QAction::triggered, this, &WorkKeeper::showHistory);
    connect(actions.moveWork, &QAction::triggered, this, &WorkKeeper::chooseAnotherFolder);
    connect(actions.save, &QAction::triggered, this, [this] {
        if (!saveAll()) tellFailure(m_workspace.saver().failure());
    });
    connect(&workspace.saver(), &Saver::failed, this, &WorkKeeper::tellFailure);
    connect(&workspace.saver(), &Saver::caughtUp, this,
            [this] { m_notices.withdraw(savingTopic); });
    tellFailure(workspace.saver().failure());
}

void WorkKeeper::tellFailure(const Failure& failure) {
    if (!failure) return;
    m_notices.post({failure->message, savingTopic, tr("Save in another folder…"),
                    [this] { chooseAnotherFolder(); }});
}

void WorkKeeper::watch(OpenGame& game) {
    m_game = &game;
    const auto tell = [this](const QString& text) {
        m_notices.post({text, "elsewhere", tr("Open the history"), [this] { showHistory(); }});
    };
    tellFailure(m_workspace.saver().failure()); // opening a game clears the notices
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
    return insistOn(&WorkKeeper::saveCode, tr("Leave without saving"));
}

bool WorkKeeper::mayLeaveWorkspace() {
    return insistOn(&WorkKeeper::saveAll, tr("Leave without saving"));
}

bool WorkKeeper::mayUseFiles() {
    return insistOn(&WorkKeeper::saveAll, tr("Go on without saving"));
}

bool WorkKeeper::saveCode() { return !m_game || m_game->file().save(); }

bool WorkKeeper::saveAll() {
    saveCode();
    return m_workspace.saveAll();
}

bool WorkKeeper::insistOn(bool (WorkKeeper::*save)(), const QString& goOn) {
    while (!(this->*save)()) {
        UnsavedDialog dialog(m_workspace.saver().failure().value_or(Error{}), goOn, m_window);
        dialog.offerAnotherFolder();
        switch (dialog.ask()) {
        case UnsavedDialog::Answer::Cancel: return false;
        case UnsavedDialog::Answer::GoOn: return true;
        case UnsavedDialog::Answer::Elsewhere: chooseAnotherFolder(); break;
        case UnsavedDialog::Answer::TryAgain: break;
        }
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
    if (const Failure failure =
            m_workspace.moveTo(asItIs ? chosen : folder.filePath(layout::workspace)))
        return m_notices.post({failure->message, movingTopic, tr("Save in another folder…"),
                               [this] { chooseAnotherFolder(); }});
    m_notices.post({tr("Your work is kept in %1").arg(m_workspace.folder()), movingTopic});
    tellFailure(m_workspace.saver().failure());
}

void WorkKeeper::showHistory() {
    if (!m_game) return;
    HistoryDialog dialog(*m_game, m_window);
    dialog.exec();
}

} // namespace palanca
