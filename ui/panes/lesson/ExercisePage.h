#pragma once

#include "panes/lesson/ExerciseBar.h"
#include "studio/Coursework.h"

#include <QPointer>

namespace palanca {

class Actions;
class LessonText;
class SolutionDialog;

/// Shows one exercise in the lesson's text, and does what its links and its bar ask for.
class ExercisePage : public QObject {
    Q_OBJECT

public:
    ExercisePage(OpenGame& game, Coursework& work, Actions& actions, LessonText& text,
                 QWidget* pane);

    ExerciseBar& bar() { return *m_bar; }
    /// `ending` is Markdown to go after it. An empty id gives the text back to the lesson.
    void show(const QString& id, const QString& ending = {});
    bool isShown() const { return !m_id.isEmpty(); }
    /// Of the code, to work in now.
    QString section() const { return sheet().section(); }

signals:
    void lineChosen(int line);
    void failed(const palanca::Error& error);

private:
    ExerciseSheet sheet() const;
    void refresh();
    void showStatus();
    void toggleCheck();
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
    QPointer<SolutionDialog> m_solution;
    QString m_id;
    QString m_ending;
};

} // namespace palanca
