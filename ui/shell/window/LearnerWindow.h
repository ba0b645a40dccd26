#pragma once

#include "content/workspace/Learners.h"
#include "content/workspace/Room.h"
#include "shell/window/MainWindow.h"

#include <functional>
#include <memory>

namespace palanca {

/// The window and the workspace of whoever is at the computer. Both are made anew for the next
/// learner, so that nothing of one's work reaches another's.
class LearnerWindow : public QObject {
    Q_OBJECT

public:
    using FirstStep = std::function<void(MainWindow&)>;

    /// `workspace` and `language` are the command line's, if it gave them.
    explicit LearnerWindow(Translator& translator, const QString& workspace = {},
                           std::optional<Language> language = {});

    /// Shows the window, after asking who is there on a shared computer. False if nobody answers.
    bool open(const FirstStep& firstStep = {});
    MainWindow& window() { return *m_window; }

private:
    std::optional<Learner> askWhoIsThere();
    void changeLearner();
    void changeName();
    bool askForNewName();
    void reopenFor(const Learner& learner);
    void openFor(const Learner& learner, const FirstStep& firstStep = {});
    void useLanguage(const QString& code);

    Translator& m_translator;
    std::optional<Language> m_language;
    bool m_workspaceWasNamed;
    QString m_loginFolder;
    Room m_room;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace palanca
