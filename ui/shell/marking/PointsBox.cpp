#include "shell/marking/PointsBox.h"

#include "kit/look/Theme.h"

namespace palanca {

PointsBox::PointsBox(std::optional<int> points, int most, QWidget* parent)
    : QLineEdit(parent), m_most(most) {
    setMaxLength(5);
    setAlignment(Qt::AlignCenter);
    setPlaceholderText("–");
    setFixedSize(zoomed(44), zoomed(26));
    if (points) setText(QString::number(std::min(*points, most)));
    connect(this, &QLineEdit::textChanged, this, [this] {
        setAccessibleDescription(complaint());
        setStyleSheet(complaint().isEmpty() ? QString()
                                            : "color: " + Theme::present().error.name());
    });
}

std::optional<int> PointsBox::points() const {
    bool isWhole = false;
    const int number = text().toInt(&isWhole);
    return isWhole && number >= 0 && number <= m_most ? std::optional(number) : std::nullopt;
}

QString PointsBox::complaint() const {
    if (points() || text().trimmed().isEmpty()) return {};
    return tr("“%1” does not count: write a whole number up to %2.")
        .arg(text(), QString::number(m_most));
}

} // namespace palanca
