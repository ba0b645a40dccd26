#pragma once

#include "content/game/SourceDocument.h"
#include "studio/Coursework.h"

#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace palanca {

/// The lines of an `order` task, as the learner's code has them. Moving one moves it there. It is
/// hidden for any other task.
class OrderBox : public QWidget {
    Q_OBJECT

public:
    OrderBox(Coursework& work, SourceDocument& document, QWidget* parent);

    void showSheet(const ExerciseSheet& sheet);
    /// The first of them in the code, from 1; 0 if they are not there.
    int firstLine() const;
    int lineCount() const { return m_list->count(); }

signals:
    void linesPut();
    void failed(const palanca::Error& error);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* addMover(const char* name, Qt::ArrowType arrow, int by);
    void putLines();
    void showLines();
    void moveLineTo(int row);
    bool followKeys(QEvent* event);
    bool followMouse(QEvent* event);

    Coursework& m_work;
    SourceDocument& m_document;
    QString m_id;
    std::optional<LinesToOrder> m_lines;
    QPushButton* m_put;
    QListWidget* m_list;
    QToolButton* m_up;
    QToolButton* m_down;
    SourceDocument::Gesture m_drag = SourceDocument::Gesture::None;
};

} // namespace palanca
