#pragma once

#include <QLineEdit>

#include <optional>

namespace palanca {

/// Takes a whole number from 0 to `most`, or nothing. A spin box could not be left empty, and
/// would change a mark under the mouse's wheel. A validator would make 75 of “7.5”, so any other
/// text stays in sight, in red, and gives no points.
class PointsBox : public QLineEdit {
    Q_OBJECT

public:
    PointsBox(std::optional<int> points, int most, QWidget* parent);

    std::optional<int> points() const;
    /// Empty if there is nothing wrong with the text.
    QString complaint() const;

private:
    int m_most;
};

} // namespace palanca
