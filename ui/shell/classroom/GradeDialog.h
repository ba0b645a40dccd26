#pragma once

#include "course/classroom/GradeCsv.h"
#include "course/classroom/Grading.h"

#include <QDialog>

class QLabel;
class QProgressBar;

namespace palanca {

class GradeTable;

/// `palanca grade` in the window. Closing it only hides it, so a class's table is not lost.
class GradeDialog : public QDialog {
    Q_OBJECT

public:
    explicit GradeDialog(QWidget* parent);

    /// Shows the last table, or asks for a folder if there is none.
    void present();
    /// By that game's exercises, instead of the stock games'.
    void gradeBy(const QString& gameFolder);

    bool isGrading() const { return m_state == State::Grading; }
    void say(const QString& text);

signals:
    void rowOpened(const QString& path, const QString& gameId,
                   const std::vector<palanca::Judge>& judges);

private:
    enum class State { Idle, Grading, Done, Unprotected };

    QPushButton* addButton(const char* name, const char* text, const std::function<void()>& action);
    void layOut();
    void chooseHandIns();
    void switchExercises();
    void stopOrRepeat();
    void chooseFolder(const QString& title, void (GradeDialog::*use)(const QString&));
    void grade(const QString& folder);
    void useJudges(std::vector<Judge> judges);
    void chooseWhereToSave();
    void saveCsv(const QString& path, Csv::Separator separator);
    void start(Sandbox::Protection protection);
    void end(State state, const QString& text);
    void showState();

    QString m_folder;
    std::vector<Judge> m_judges; ///< empty for the stock games
    State m_state = State::Idle;
    std::unique_ptr<Grading> m_grading;

    QLabel* m_heading;
    QPushButton* m_chooseFolder;
    QPushButton* m_chooseJudge;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_stopOrRepeat;
    QPushButton* m_trust;
    GradeTable* m_table;
    QLabel* m_legend;
    QPushButton* m_open;
    QPushButton* m_save;
    QPushButton* m_close;
};

} // namespace palanca
