#pragma once

#include <QAbstractButton>

namespace palanca {

/// The picker's last card, which stands for the game that the learner has yet to make.
class NewGameCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit NewGameCard(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace palanca
