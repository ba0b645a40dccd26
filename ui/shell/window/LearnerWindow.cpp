#include "shell/window/LearnerWindow.h"

#include "kit/actions/Actions.h"
#include "kit/actions/NoticeBar.h"
#include "kit/look/Theme.h"
#include "shell/window/LearnerDialog.h"

#include <QEventLoopLocker>
#include <QInputDialog>

namespace palanca {

LearnerWindow::LearnerWindow(Translator& translator, const QString& workspace,
                             std::optional<Language> language)
    : m_translator(translator), m_language(language), m_workspaceWasNamed(!workspace.isEmpty()),
      m_loginFolder(m_workspaceWasNamed ? workspace : Workspace::usualFolder()) {
    if (const Result<Room> room = Room::read(Room::path())) m_room = *room;
}

bool LearnerWindow::open(const FirstStep& firstStep) {
    const bool roomAsks = m_room.asksName() && !m_workspaceWasNamed;
    std::optional<Learner> learner = Learner{{}, m_loginFolder};
    if (roomAsks || Learners(m_loginFolder).isShared()) {
        useLanguage(m_room.defaults()[settings::language.key].toString());
        Theme::present().apply(0);
        learner = askWhoIsThere();
    }
    if (!learner) return false;
    openFor(*learner, firstStep);
    // The texts were not yet in the learner's language when the file was first read.
    if (const Result<Room> room = Room::read(Room::path()); !room)
        m_window->notices().say(room.error().message);
    return true;
}

std::optional<Learner> LearnerWindow::askWhoIsThere() {
    LearnerDialog dialog(Learners(m_loginFolder), m_window.get());
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return dialog.chosen();
}

void LearnerWindow::changeLearner() {
    if (const std::optional<Learner> learner = askWhoIsThere()) reopenFor(*learner);
}

void LearnerWindow::reopenFor(const Learner& learner) {
    // For a moment there is no window, and Qt would take that for the end.
    const QEventLoopLocker stayOpen;
    if (m_window->close()) openFor(learner);
}

void LearnerWindow::changeName() {
    if (askForNewName()) reopenFor({{}, m_workspace->home()});
}

bool LearnerWindow::askForNewName() {
    QInputDialog dialog(m_window.get());
    dialog.setWindowTitle(tr("Change my name"));
    dialog.setLabelText(tr("Your name. All of your work stays as it is."));
    dialog.setTextValue(m_workspace->get(settings::learner));
    while (dialog.exec() == QDialog::Accepted) {
        const Failure refusal = Learners(m_loginFolder).rename(*m_workspace, dialog.textValue());
        if (!refusal) return true;
        dialog.setLabelText("<qt>" + refusal->message.toHtmlEscaped());
    }
    return false;
}

void LearnerWindow::openFor(const Learner& learner, const FirstStep& firstStep) {
    m_window.reset();
    m_workspace = std::make_unique<Workspace>(learner.folder);
    if (!learner.name.isEmpty() && m_workspace->get(settings::learner).isEmpty())
        m_workspace->set(settings::learner, learner.name);
    m_workspace->setDefaults(m_room.defaults());
    useLanguage(m_workspace->get(settings::language));
    m_window = std::make_unique<MainWindow>(*m_workspace, m_translator);
    connect(m_window.get(), &MainWindow::learnerLeaves, this, &LearnerWindow::changeLearner,
            Qt::QueuedConnection);
    connect(m_window->findChild<Actions*>()->changeName, &QAction::triggered, this,
            &LearnerWindow::changeName, Qt::QueuedConnection);
    if (firstStep) firstStep(*m_window);
    m_window->resume();
    m_window->show();
}

void LearnerWindow::useLanguage(const QString& code) {
    m_translator.use(m_language.value_or(languageOrSystem(code)));
}

} // namespace palanca
