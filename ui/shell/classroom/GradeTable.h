#pragma once

#include "shell/classroom/GradeModel.h"

#include <QWidget>

class QPlainTextEdit;
class QTabBar;
class QTableView;

namespace palanca {

/// Learners by exercises, with a tab for each game and the chosen cell spelt out below.
class GradeTable : public QWidget {
    Q_OBJECT

public:
    explicit GradeTable(QWidget* parent);

    const GradeBook& book() const { return m_model->book(); }
    void reset(GradeBook book);
    void add(const Grade& grade);
    /// Asks for the chosen row to be opened, if there is one.
    void openChosen();

signals:
    void rowOpened(const QString& path, const QString& gameId);

private:
    void showGame(int index);
    void fitColumns();
    void retranslate();

    GradeModel* m_model;
    QTabBar* m_games;
    QTableView* m_view;
    QPlainTextEdit* m_details;
};

} // namespace palanca
