#pragma once

#include "panes/lesson/ExerciseBar.h"
#include "studio/Coursework.h"

#include <QPointer>

namespace palanca {

class Actions;
class AnswerBox;
class LessonText;
class OrderBox;
class SolutionDialog;

/// Shows one exercise, or a page with a question, in the lesson's text, and does what its links and
/// its bar ask for.
class ExercisePage : public QObject {
    Q_OBJECT

public:
    ExercisePage(OpenGame& game, Coursework& work, Actions& actions, LessonText& text,
                 QWidget* pane);

    ExerciseBar& bar() { return *m_bar; }
    /// With Markdown to go before it and after it. An empty id gives the text back to the lesson.
    void show(const QString& id, const QString& opening = {}, const QString& ending = {});
    bool isShown() const { return !m_id.isEmpty(); }
    /// A listing and the place for an answer, or a list of lines, take more room than a page.
    /// A lesson's page gets it only when asked, so that Next keeps its place from page to page.
    bool needsRoom() const;
    /// Of the code, to work in now.
    QString section() const;

signals:
    void lineChosen(int line);
    /// The code has new lines, or is another program: section() should come into sight.
    void codeChanged();
    void roomWanted();
    void failed(const palanca::Error& error);

private:
    ExerciseSheet sheet() const;
    bool hasListing(const Exercise& exercise) const;
    void offerListing();
    void showListing();
    void refresh();
    void showStatus();
    void toggleCheck();
    void onEntered();
    void showOutcome(const QString& id);
    void showNextHint();
    void showSolution();
    void startAfresh();
    void follow(const QString& link);

    OpenGame& m_game;
    Coursework& m_work;
    Actions& m_actions;
    LessonText& m_text;
    ExerciseBar* m_bar;
    AnswerBox* m_answer;
    OrderBox* m_order;
    QPointer<SolutionDialog> m_solution;
    QString m_id;
    QString m_opening;
    QString m_ending;
    bool m_isListingAsked = false;
};

} // namespace palanca
