#include "shell/setwork/Homework.h"

#include "content/starter/OwnGameList.h"
#include "content/workspace/Progress.h"
#include "course/sending/SetWorkFile.h"
#include "kit/actions/Actions.h"
#include "kit/actions/NoticeBar.h"
#include "shell/marking/FileChooser.h"
#include "shell/marking/MarkedWorkDialog.h"
#include "shell/setwork/AssignedDialog.h"
#include "shell/setwork/LessonCheckDialog.h"
#include "shell/setwork/SetWorkDialog.h"

namespace palanca {
namespace {

constexpr const char* assignmentTopic = "assignment";

/// A browser may add .zip or .json to a name that it does not know.
bool isNamedAs(const QString& path, const char* suffix) {
    return QFileInfo(path).fileName().contains(QString('.') + suffix, Qt::CaseInsensitive);
}

} // namespace

Homework::Homework(Workspace& workspace, Actions& actions, NoticeBar& notices, QWidget* window)
    : QObject(window), m_workspace(workspace), m_actions(actions), m_notices(notices),
      m_window(window) {
    connect(actions.openSetWork, &QAction::triggered, this, &Homework::chooseFile);
    connect(actions.assignments, &QAction::triggered, this, &Homework::showAssigned);
    connect(actions.makeAssignment, &QAction::triggered, this, &Homework::makeAssignment);
    connect(actions.checkLesson, &QAction::triggered, this, [this] {
        QFileDialog* chooser = fileChooser(
            m_window, tr("Choose the folder of a lesson or a course"), {},
            [this](const QString& path) { (new LessonCheckDialog(path, m_window))->open(); });
        if (m_game && !m_game->isStock) chooser->setDirectory(m_game->path);
        chooser->open();
    });
}

bool Homework::canOpen(const QString& path) {
    return isNamedAs(path, SetWork::suffix) || isNamedAs(path, MarkedWork::suffix);
}

void Homework::chooseFile() {
    const QString filter = tr("Assignments and marks") +
                           QString(" (*.%1* *.%2*)").arg(SetWork::suffix, MarkedWork::suffix);
    fileChooser(m_window, tr("Open an assignment or marks"), filter, [this](const QString& path) {
        openFile(path);
    })->open();
}

void Homework::openFile(const QString& path) {
    if (isNamedAs(path, MarkedWork::suffix))
        return m_background.run([path] { return MarkedWork::read(path); },
                                [this](const Result<MarkedWork>& work) {
                                    if (!work) return say(work.error().message);
                                    (new MarkedWorkDialog(*work, m_window))->open();
                                });
    m_background.run(
        [path] { return SetWorkFile::read(path); },
        [this](const Result<SetWork>& work) { work ? take(*work) : say(work.error().message); });
}

void Homework::take(const SetWork& work) {
    const Result<AssignedWork> taken = AssignedWork::take(m_workspace, work);
    if (!taken) return say(taken.error().message);
    ruleOnOpenGame();
    showAssigned();
}

void Homework::prepare(const GameFolder& game) {
    m_game = game;
    AssignedWork::ruleOnSolutions(m_workspace, game);
}

void Homework::ruleOnOpenGame() {
    if (m_game) AssignedWork::ruleOnSolutions(m_workspace, *m_game);
}

void Homework::remindOf(const GameFolder& game) {
    if (const std::optional<AssignedWork> assigned = AssignedWork::about(m_workspace, game))
        m_notices.post({tr("This is part of your assignment “%1”.").arg(assigned->work.title),
                        assignmentTopic, tr("See it"), [this] { showAssigned(); }});
}

void Homework::showAssigned() {
    std::vector<AssignedWork> all = AssignedWork::read(m_workspace);
    if (all.empty())
        return m_notices.post({tr("You have no assignment yet. Your teacher gives you its file."),
                               assignmentTopic, tr("Open one…"), [this] { chooseFile(); }});
    auto* dialog = new AssignedDialog(m_workspace, std::move(all), m_window);
    connect(dialog, &QDialog::finished, this, &Homework::ruleOnOpenGame);
    connect(dialog, &AssignedDialog::handInWanted, m_actions.handIn, &QAction::trigger);
    connect(dialog, &AssignedDialog::ownGameChosen, this, &Homework::showOwnGames);
    connect(dialog, &AssignedDialog::gameChosen, this,
            [this](const GameFolder& game, const QString& exercise) {
                if (!exercise.isEmpty()) Progress(m_workspace, game).setExerciseToOpen(exercise);
                emit gameWanted(game);
            });
    dialog->open();
}

void Homework::showOwnGames() {
    const OwnGameList list(m_workspace);
    std::vector<GameFolder> own = list.games();
    std::erase_if(own, [&list](const GameFolder& game) { return !list.isOwn(game); });
    if (own.empty()) return m_actions.newGame->trigger();
    emit gameWanted(std::ranges::max(own, {}, [](const GameFolder& game) {
        return QFileInfo(game.sourcePath()).lastModified();
    }));
}

void Homework::makeAssignment() {
    auto* dialog = new SetWorkDialog(m_window);
    connect(dialog, &SetWorkDialog::saved, this, [this](const QString& path, const SetWork& work) {
        // If this fails, the table of grades asks for the file itself.
        m_background.run(
            [folder = m_workspace.folder(), work] { return SetWorkFile::keepIn(folder, work); },
            [](const Failure&) {});
        say(tr("Saved as “%1”. Give that file to your class, and keep it to grade by.").arg(path));
    });
    dialog->open();
}

void Homework::say(const QString& text) { m_notices.post({text, assignmentTopic}); }

} // namespace palanca
