#pragma once

#include "course/exercise/ExerciseSheet.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace palanca {

/// The controls under an exercise. They stay in sight while its text scrolls.
class ExerciseBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Bad };

    ExerciseBar(QAction* check, QWidget* parent);

    /// Above the buttons, for where the learner answers.
    void addBox(QWidget* box);
    void showSheet(const ExerciseSheet& sheet, bool isChecking);
    void showStatus(const QString& text, Tone tone = Tone::Plain);
    /// While the code that the question is about is out of sight.
    void offerListing(bool offered) { m_listing->setVisible(offered); }
    QString status() const { return m_status->text(); }
    void focusCheck() { m_check->setFocus(); }

signals:
    void listingAsked();
    void hintAsked();
    void solutionAsked();
    void afreshAsked();
    void runAsked();
    void ownCodeAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* addButton(const char* name, void (ExerciseBar::*asked)());
    void showCheck(const ExerciseSheet& sheet, bool isChecking);
    void showLoan(const ExerciseSheet& sheet);
    void placeStatus();

    QAction* m_checkAction;
    QBoxLayout* m_rows;
    QBoxLayout* m_buttons;
    QLabel* m_loan;
    QToolButton* m_ownCode;
    QPushButton* m_check;
    QLabel* m_status;
    QToolButton* m_listing;
    QToolButton* m_run;
    QToolButton* m_hint;
    QToolButton* m_solution;
    QToolButton* m_afresh;
};

} // namespace palanca
