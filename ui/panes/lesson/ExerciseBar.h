#pragma once

#include "course/exercise/ExerciseSheet.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace palanca {

/// The controls under an exercise. They stay in sight while its text scrolls.
class ExerciseBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Bad };

    ExerciseBar(QAction* check, QWidget* parent);

    void showSheet(const ExerciseSheet& sheet, bool hasSolution, bool isChecking);
    void showStatus(const QString& text, Tone tone = Tone::Plain);
    QString status() const { return m_status->text(); }

    /// Hands in what has been typed, if it is new.
    void commitPrediction();
    void askForPrediction();

signals:
    void predicted(const QString& prediction);
    void hintAsked();
    void solutionAsked();
    void afreshAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QToolButton* addButton(const char* name, void (ExerciseBar::*asked)());

    QAction* m_checkAction;
    QBoxLayout* m_rows;
    QBoxLayout* m_buttons;
    QLabel* m_question;
    QLineEdit* m_prediction;
    QPushButton* m_check;
    QLabel* m_status;
    QToolButton* m_hint;
    QToolButton* m_solution;
    QToolButton* m_afresh;
};

} // namespace palanca
