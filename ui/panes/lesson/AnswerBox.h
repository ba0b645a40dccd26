#pragma once

#include "studio/Coursework.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace palanca {

class PictureChoice;

/// A question, and the place for its answer: a line, a choice of pictures, or a text for the
/// teacher. It is hidden while the task asks nothing.
class AnswerBox : public QWidget {
    Q_OBJECT

public:
    AnswerBox(Coursework& work, QWidget* parent);

    void showSheet(const ExerciseSheet& sheet);
    /// Stores what has been typed in words, if it is new. An answer about the code waits for Check.
    void commit();
    QString answer() const;
    void takeFocus();

signals:
    /// Return was pressed in the line.
    void entered();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    Coursework& m_work;
    QString m_id;
    bool m_isAboutCode = false;
    QLabel* m_question;
    QLineEdit* m_line;
    PictureChoice* m_pictures;
    QPlainTextEdit* m_essay;
    QTimer m_saveTimer;
};

} // namespace palanca
