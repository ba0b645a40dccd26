#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace palanca {

class Coursework;

/// A ring with the exercise's number, or a disc with a tick once it is passed.
void paintExerciseDot(QPainter& painter, const QRectF& place, int number, bool passed);

/// One button for each exercise, which shows whether it is passed and leads to it.
class ProgressDots : public QWidget {
    Q_OBJECT

public:
    ProgressDots(const Coursework& work, QWidget* parent);

    /// -1 for none.
    void setPresent(int exercise);

signals:
    void chosen(int exercise);

private:
    void refresh();

    const Coursework& m_work;
    QLabel* m_caption;
    std::vector<QToolButton*> m_dots;
    int m_present = -1;
};

} // namespace palanca
