#pragma once

#include "code/CodeEditor.h"
#include "studio/OpenGame.h"

namespace palanca {

class Actions;

/// The editor, with the lesson's section marked in it.
class CodePane : public QWidget {
    Q_OBJECT

public:
    CodePane(OpenGame& game, Actions& actions, QWidget* parent);

    CodeEditor& editor() { return *m_editor; }

    /// An empty name marks nothing.
    void markSection(const QString& name);
    void scrollToSection();
    /// Puts the caret there, in sight, and leaves the keyboard where it is.
    void goToLine(int line);

signals:
    /// The learner put the caret in this section.
    void sectionEntered(const QString& name);

private:
    void showMark();

    OpenGame& m_game;
    CodeEditor* m_editor;
    std::string m_section;
};

} // namespace palanca
