#pragma once

#include "course/classroom/GradeCsv.h"
#include "course/classroom/Grading.h"
#include "course/marking/Marking.h"

#include <QDialog>

class QLabel;
class QProgressBar;

namespace palanca {

class GradeChoices;
class GradeTable;

/// Something that a learner sent, to be read before it is run.
struct WorkToOpen {
    QString path;                         ///< to show
    std::function<Result<HandIn>()> read; ///< it blocks
    QString game;                         ///< the name of the one to start at; may be empty
};

/// `palanca grade` in the window. Closing it only hides it, so a class's table is not lost.
class GradeDialog : public QDialog {
    Q_OBJECT

public:
    GradeDialog(Workspace& workspace, QWidget* parent);

    const GradeBook& book() const;
    bool isGrading() const { return m_state == State::Grading; }
    void say(const QString& text);

signals:
    void rowOpened(const palanca::WorkToOpen& work);

private:
    enum class State { Idle, Grading, Done, Unprotected };

    QPushButton* addButton(const char* name, const char* text, const std::function<void()>& action);
    void layOut();
    void stopOrRepeat();
    void start(Sandbox::Protection protection);
    void end(State state, const QString& text);
    void openChosen();
    void markChosen();
    void giveBack();
    void listEarlier();
    void chooseWhereToSave();
    void saveCsv(const QString& path, Csv::Separator separator);
    void showState();

    Marking m_marking;
    State m_state = State::Idle;
    std::unique_ptr<Grading> m_grading;

    QLabel* m_heading;
    GradeChoices* m_choices;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_stopOrRepeat;
    QPushButton* m_trust;
    GradeTable* m_table;
    QLabel* m_legend;
    QPushButton* m_open;
    QPushButton* m_mark;
    QPushButton* m_earlier;
    QPushButton* m_giveBack;
    QPushButton* m_save;
    QPushButton* m_close;
};

} // namespace palanca
