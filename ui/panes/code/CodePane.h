#pragma once

#include "panes/code/CodeEditor.h"
#include "studio/OpenGame.h"

#include <QPointer>

namespace palanca {

class Actions;
class Feedback;
class FeedbackBar;
class FindBar;
class InsideView;
class LineNotes;
class LinePeek;
class NumberDrag;
class Suggestions;

/// The editor, with the lesson's section marked in it, and the bars that come and go around it.
class CodePane : public QWidget {
    Q_OBJECT

public:
    CodePane(OpenGame& game, Actions& actions, QWidget* parent);
    ~CodePane() override;

    CodeEditor& editor() { return *m_editor; }
    InsideView& inside() { return *m_inside; }

    /// Any place that findCodePlace() knows. An empty name marks nothing.
    void markSection(const QString& name);
    void scrollToSection();
    /// Puts the caret there, in sight, and leaves the keyboard where it is.
    void goToLine(int line);

signals:
    /// The learner put the caret in this section.
    void sectionEntered(const QString& name);
    void constantMade(const std::string& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectFeedback();
    void connectEditing();
    void showMark();
    void showFeedback();
    void goToProblem();
    void revealUndone();
    void showMenu(QPoint place);

    OpenGame& m_game;
    Actions& m_actions;
    CodeEditor* m_editor;
    Feedback* m_feedback;
    LineNotes* m_notes;
    LinePeek* m_peek;
    FindBar* m_find;
    FeedbackBar* m_bar;
    QPointer<Suggestions> m_suggestions;
    NumberDrag* m_numbers; ///< after the suggestions, so that it sees the mouse before they do
    InsideView* m_inside;
    QTimer m_feedbackDue;
    QTimer m_refusalShown;
    bool m_revealsProblem = false; ///< once the build that the learner asked for is over
    QString m_section;
};

} // namespace palanca
