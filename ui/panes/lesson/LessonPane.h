#pragma once

#include "kit/text/LessonText.h"
#include "studio/OpenChapter.h"
#include "studio/OpenGame.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace palanca {

class Actions;
class Coursework;
class ExercisePage;
class ProgressDots;

/// The lesson, a page at a time, and then its exercises, with a table of contents.
class LessonPane : public QWidget {
    Q_OBJECT

public:
    LessonPane(OpenGame& game, Actions& actions, QWidget* parent);

    LessonText& text() { return *m_text; }
    int page() const { return m_page; }
    bool isEmpty() const { return pageCount() == 0; }
    /// The page has more to show than usual. It can change with pageChanged().
    bool needsRoom() const;
    Coursework& coursework() { return *m_work; }
    /// The place in the code that the page is about, for findCodePlace(); may be empty.
    QString section() const;

    /// Turns to the page about that section, as the code's follower. A page that has the reader
    /// work in the code stays.
    void followSection(const QString& section);
    /// Turns to the exercise that Progress::setExerciseToOpen() named, if there is one.
    void turnToExerciseToOpen();

signals:
    /// The reader turned the page, and the code should follow.
    void pageChosen();
    void pageChanged();
    void lineChosen(int line);
    void chapterChosen(const palanca::GameFolder& chapter);
    /// At the end of a course.
    void ownGameWanted();
    void failed(const palanca::Error& error);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Lesson& lesson() const;
    int pageCount() const;
    /// The page's place among the exercises, which is negative before them.
    int exerciseAt(int page) const { return page - int(lesson().pages.size()); }
    QString titleOf(int page) const;
    bool isHandsOn() const;
    void choose(int page);
    void turnTo(int page);
    void showPage();
    void showOnward();
    void goOnward();
    void followCourse(const QString& link);
    void fillContents(QMenu* menu);
    void follow(const QString& link);

    OpenGame& m_game;
    Actions& m_actions;
    std::optional<OpenChapter> m_chapter;
    QToolButton* m_title;
    QLabel* m_count;
    LessonText* m_text;
    Coursework* m_work;
    ExercisePage* m_exercise;
    ProgressDots* m_dots;
    QToolButton* m_onward; ///< under the text, so that it never scrolls away
    QBoxLayout* m_header;
    QBoxLayout* m_rows;
    int m_page = 0;
    QString m_pointedAt; ///< by a link, in place of the page's own section
};

} // namespace palanca
