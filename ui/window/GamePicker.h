#pragma once

#include "window/GameCard.h"

#include <QScrollArea>

class QVBoxLayout;

namespace palanca {

class Workspace;

/// The first thing that a learner sees: the games, as cards.
class GamePicker : public QScrollArea {
    Q_OBJECT

public:
    GamePicker(const std::vector<GameFolder>& games, QWidget* parent);

    void showProgress(const Workspace& workspace);

signals:
    void chosen(const palanca::GameFolder& game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeCards();

    std::vector<GameCard*> m_cards;
    QVBoxLayout* m_rows;
    int m_columns = 0;
};

} // namespace palanca
