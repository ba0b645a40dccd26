#pragma once

#include "course/marking/Marking.h"
#include "course/sending/GameToMark.h"
#include "system/Background.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace palanca {

class CodeMarker;

/// All that a teacher needs to mark one game of one learner: its code, the game, and the form.
class GameMarker : public QWidget {
    Q_OBJECT

public:
    /// The book, and the row of it, must outlive this.
    GameMarker(GameToMark game, const Grade& grade, const GradeBook& book, Marking& marking,
               QWidget* parent);

private:
    void findOrigins();
    void showForm();
    void editRubric();
    void store();
    QString workId() const { return m_book.work ? m_book.work->id : QString(); }

    GameToMark m_game;
    const Grade& m_grade;
    const GradeBook& m_book;
    Marking& m_marking;
    GameMarks m_marks;
    CodeMarker* m_code;
    QLabel* m_earlier;
    QScrollArea* m_form;
    Background m_background;
};

} // namespace palanca
