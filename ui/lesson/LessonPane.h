#pragma once

#include "lesson/LessonText.h"
#include "studio/OpenGame.h"

#include <QLabel>
#include <QToolButton>

namespace palanca {

class Actions;

/// The lesson, a page at a time, with its table of contents.
class LessonPane : public QWidget {
    Q_OBJECT

public:
    LessonPane(OpenGame& game, Actions& actions, QWidget* parent);

    LessonText& text() { return *m_text; }
    int page() const { return m_page; }
    bool isEmpty() const { return lesson().pages.empty(); }
    /// The section of the code that the page is about; may be empty.
    QString section() const;

    /// Turns to the page about that section, if there is one, as the code's follower.
    void followSection(const QString& section);

signals:
    /// The reader turned the page, and the code should follow.
    void pageChosen();
    void pageChanged();

private:
    const Lesson& lesson() const;
    void choose(int page);
    void turnTo(int page);
    void showPage();
    void fillContents(QMenu* menu);
    void follow(const QString& link);

    OpenGame& m_game;
    Actions& m_actions;
    QToolButton* m_title;
    QLabel* m_count;
    LessonText* m_text;
    int m_page = 0;
};

} // namespace palanca
