#pragma once

#include <QDialog>

class QLabel;
class QTabBar;

namespace palanca {

class Coursework;
class DiffView;
class LessonText;
class OpenGame;

/// A solution as a difference from the original. It opens at the learner's step, so as to give
/// away no more, and can stay open while they type.
class SolutionDialog : public QDialog {
    Q_OBJECT

public:
    SolutionDialog(OpenGame& game, Coursework& work, QString id, QWidget* parent);

private:
    void showStep();

    OpenGame& m_game;
    Coursework& m_work;
    QString m_id;
    QTabBar* m_steps;
    QLabel* m_caption;
    DiffView* m_diff;
    LessonText* m_explanation;
};

} // namespace palanca
