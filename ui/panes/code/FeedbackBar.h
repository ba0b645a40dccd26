#pragma once

#include "kit/look/Widgets.h"
#include "panes/code/NoteLabel.h"
#include "studio/Feedback.h"

#include <QPlainTextEdit>

namespace palanca {

class Actions;

/// One headline under the editor, with what can be done about it. It hides when all is well.
class FeedbackBar : public QWidget {
    Q_OBJECT

public:
    FeedbackBar(Actions& actions, QWidget* parent);

    void showHeadline(const Feedback::Headline& headline);
    /// Empty while it is hidden.
    QString text() const { return m_headline.text; }
    /// False if the compiler's words were not on show.
    bool closeCompilerWords();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* makeLink(const char* name, QAction* action);

    Actions& m_actions;
    Feedback::Headline m_headline;
    NoteLabel* m_brief;
    QLabel* m_whole;
    QToolButton* m_line;
    QToolButton* m_fix;
    QToolButton* m_dismiss;
    QToolButton* m_build;
    QToolButton* m_wordsButton;
    QPlainTextEdit* m_words;
};

} // namespace palanca
