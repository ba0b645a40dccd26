#pragma once

#include "shell/games/GameCard.h"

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
    /// The cards that follow the stock games', in place of any earlier ones.
    std::vector<GameCard*> showOthers(const std::vector<GameFolder>& games);

signals:
    void newGameWanted();
    void chosen(const palanca::GameFolder& game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    GameCard* addCard(const GameFolder& game, int number);
    void arrangeCards();

    std::vector<GameCard*> m_cards;
    QAbstractButton* m_newCard;
    QVBoxLayout* m_rows;
    int m_columns = 0;
};

} // namespace palanca
