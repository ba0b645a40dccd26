#pragma once

#include "course/classroom/StuckSteps.h"

#include <QTreeWidget>

namespace palanca {

/// The steps that most of a class are stuck on, each with its commonest failure.
class StuckView : public QTreeWidget {
    Q_OBJECT

public:
    explicit StuckView(QWidget* parent);

    void showClass(const GradeBook& book);
    /// About the chosen step, in sentences.
    QString details() const;

private:
    std::vector<StuckStep> m_steps;
};

} // namespace palanca
