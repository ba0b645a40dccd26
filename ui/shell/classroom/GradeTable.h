#pragma once

#include "shell/classroom/GradeModel.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QTabBar;
class QTableView;

namespace palanca {

class StuckView;

/// Learners by exercises, with a tab for each game, or else the steps that they are stuck on. What
/// is chosen is spelt out below.
class GradeTable : public QWidget {
    Q_OBJECT

public:
    GradeTable(const MarkBook& marks, QWidget* parent);

    const GradeBook& book() const { return m_model->book(); }
    void reset(GradeBook book);
    void add(const Grade& grade);
    /// For when the marks or the language have changed.
    void refresh();

    /// Null if there is none, or the learners are not in view.
    const Grade* chosen() const;
    /// Its place among the rows; there must be one.
    std::size_t chosenRow() const { return std::size_t(chosen() - book().rows.data()); }
    /// The name of the chosen learner's game in this tab; may be empty.
    QString chosenGame() const;

signals:
    void chosenChanged();
    void activated();

private:
    void layOut();
    void showPage(int page, int column);
    void showStuck(bool isShown);
    void describeChosen();
    void fitColumns();

    GradeModel* m_model;
    QTabBar* m_games;
    QPushButton* m_stuckSwitch;
    QTableView* m_view;
    StuckView* m_stuck;
    QPlainTextEdit* m_details;
    bool m_isPicked = false; ///< until then the first row is chosen, whichever comes to be first
};

} // namespace palanca
