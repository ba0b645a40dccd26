#pragma once

#include "syntax/source/GoalLines.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace palanca {

/// The end of a sentence such as "You lose when [lives] [is at most] [0]".
class EndingRow : public QWidget {
    Q_OBJECT

public:
    explicit EndingRow(QWidget* parent);

    void offer(const std::vector<GameValue>& values, const std::optional<GoalTest>& guess);
    std::optional<GoalTest> test() const;

private:
    void offerRelations();

    std::vector<GameValue> m_values;
    std::vector<GoalTest> m_relations;
    QComboBox* m_value;
    QComboBox* m_relation;
    QDoubleSpinBox* m_number;
};

} // namespace palanca
