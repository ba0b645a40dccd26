#pragma once

#include "shell/games/GameCard.h"
#include "shell/games/WayIn.h"

#include <QScrollArea>

class QVBoxLayout;

namespace palanca {

/// The first thing that a learner sees: the ways in, and under them the games, as cards.
class GamePicker : public QScrollArea {
    Q_OBJECT

public:
    GamePicker(const std::vector<GameFolder>& games, QWidget* parent);

    void showProgress(const Workspace& workspace);
    /// The cards that follow the stock games', in place of any earlier ones. The chapters of a
    /// course get no cards, but one way in for them all.
    std::vector<GameCard*> showOthers(const std::vector<GameFolder>& games);

signals:
    void newGameWanted();
    void chosen(const palanca::GameFolder& game);
    void removalWanted(const palanca::CourseFolder& course);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    GameCard* addCard(const GameFolder& game, int number);
    void addCourse(const CourseFolder& course);
    std::vector<QWidget*> waysIn() const;
    void addRows(const std::vector<QWidget*>& widgets, int columns);
    void arrangeCards();

    std::vector<CourseWayIn*> m_courses; ///< the stock ones first
    std::size_t m_stockCourses = 0;
    WayIn* m_gamesWay;
    std::size_t m_presentGame = 0; ///< the card that it leads to
    std::vector<GameCard*> m_cards;
    QAbstractButton* m_newCard;
    QVBoxLayout* m_rows;
    QSize m_arrangedFor; ///< columns, and the width of a card
};

} // namespace palanca
