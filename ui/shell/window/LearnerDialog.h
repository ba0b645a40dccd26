#pragma once

#include "content/workspace/Learners.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;

namespace palanca {

/// Asks who is at a shared computer.
class LearnerDialog : public QDialog {
    Q_OBJECT

public:
    LearnerDialog(Learners learners, QWidget* parent);

    /// Once the dialog is accepted.
    const Learner& chosen() const { return m_chosen; }

    void accept() override;

private:
    void listLearners();
    void chooseFolder();
    void finishWith(const Result<Learner>& learner);

    Learners m_learners;
    std::vector<Learner> m_listed;
    Learner m_chosen;
    QListWidget* m_list;
    QLineEdit* m_name;
    QLabel* m_problem;
};

} // namespace palanca
