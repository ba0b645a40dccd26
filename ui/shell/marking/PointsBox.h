#pragma once

#include <QLineEdit>

#include <optional>

namespace palanca {

/// Takes a whole number from 0 to `most`, or nothing. A spin box could not be left empty, and
/// would change a mark under the mouse's wheel.
class PointsBox : public QLineEdit {
    Q_OBJECT

public:
    PointsBox(std::optional<int> points, int most, QWidget* parent);

    std::optional<int> points() const;
};

} // namespace palanca
