#include "shell/marking/PointsBox.h"

#include "kit/look/Theme.h"

#include <QRegularExpressionValidator>

namespace palanca {

PointsBox::PointsBox(std::optional<int> points, int most, QWidget* parent) : QLineEdit(parent) {
    QStringList allowed{""};
    for (int number = 0; number <= most; number++) allowed << QString::number(number);
    setValidator(new QRegularExpressionValidator(QRegularExpression(allowed.join('|')), this));
    setAlignment(Qt::AlignCenter);
    setPlaceholderText("–");
    setFixedSize(zoomed(44), zoomed(26));
    if (points) setText(QString::number(std::min(*points, most)));
}

std::optional<int> PointsBox::points() const {
    return text().isEmpty() ? std::nullopt : std::optional(text().toInt());
}

} // namespace palanca
