#pragma once

#include "course/marking/Marking.h"
#include "course/sending/GameToMark.h"
#include "system/Background.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace palanca {

/// Takes a teacher through a class, a learner at a time. It deletes itself when closed.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    MarkingDialog(Marking& marking, GradeBook book, std::size_t row, QWidget* parent);
    ~MarkingDialog() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QToolButton* addStep(int step, const char* icon, const QString& text, const QKeySequence& keys);
    void layOut();
    void readLearner();
    void listGames(const Result<std::vector<GameToMark>>& games);
    void showGame();
    void setPage(QWidget* page);
    void showText(const QString& text);
    void showSaving();
    const Grade& grade() const;

    Marking& m_marking;
    const GradeBook m_book;
    std::vector<GameToMark> m_games;
    QComboBox* m_learners;
    QComboBox* m_titles;
    QLabel* m_status;
    QVBoxLayout* m_rows;
    QWidget* m_page = nullptr;
    Background m_background;
};

} // namespace palanca
