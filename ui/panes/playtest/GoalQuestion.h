#pragma once

#include "studio/OpenGame.h"
#include "syntax/source/GoalLines.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace palanca {

class EndingRow;

/// Asks what the game's `inspect` leaves unsaid about its score and its endings, and writes the
/// answers there.
class GoalQuestion : public QWidget {
    Q_OBJECT

public:
    GoalQuestion(OpenGame& game, QWidget* parent);

    /// There is something to ask, and to choose from.
    bool isOpen() const;
    /// It is open, and has not been put yet.
    bool isDue() const;
    /// Offers the values of the present code.
    void prepare();

signals:
    /// `line` is the first that was written, or 0.
    void closed(int line);

private:
    void retranslate();
    void offer(const GoalAnswers& guess);
    GoalAnswers answers() const;
    void write();
    void finish(int line);

    OpenGame& m_game;
    QGridLayout* m_grid;
    QLabel* m_title;
    QComboBox* m_score;
    EndingRow* m_win;
    EndingRow* m_loss;
    QPushButton* m_write;
    QPushButton* m_skip;
};

} // namespace palanca
