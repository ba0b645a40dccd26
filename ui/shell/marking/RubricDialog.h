#pragma once

#include "course/marking/Rubric.h"

#include <QDialog>

class QVBoxLayout;

namespace palanca {

/// Edits a rubric's criteria and their points. It deletes itself when closed.
class RubricDialog : public QDialog {
    Q_OBJECT

public:
    RubricDialog(const Rubric& rubric, QWidget* parent);

    /// Without the criteria that have no words.
    Rubric rubric() const;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void addRow(const Rubric::Criterion& criterion);

    Rubric m_rubric;
    QVBoxLayout* m_rows;
    QPushButton* m_add;
};

} // namespace palanca
