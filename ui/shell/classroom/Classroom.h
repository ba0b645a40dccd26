#pragma once

#include "content/workspace/Workspace.h"
#include "course/classroom/HandIn.h"

#include <QPointer>
#include <QThreadPool>

namespace palanca {

class Actions;
class BuildWarnings;
class GradeDialog;
class NoticeBar;
class WorkKeeper;
struct WorkToOpen;

/// The window's part in work that changes hands: handing in, opening a hand-in, grading, and
/// asking before other people's code runs.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(Workspace& workspace, Actions& actions, NoticeBar& notices, WorkKeeper& keeper,
              QWidget* window);

    /// Shows the folder's code. gameAgreed() follows if the user agrees to run it.
    void askAbout(const GameFolder& folder);
    void openHandIn(const QString& path);

signals:
    void gameAgreed(const palanca::GameFolder& folder);
    /// The open game is saved, and must be closed: its files may be about to arrive.
    void aboutToRestore();

private:
    void askForName();
    void buildWork();
    void listWork(const HandIn& work, const QStringList& warnings);
    void chooseWhereToHandIn(const HandIn& work);
    /// Tells the learner why, if it gives nothing.
    std::optional<HandIn> packWork();
    void handIn(const HandIn& work, const QString& path);
    void chooseHandIn();
    void showGrades();
    void openRow(const WorkToOpen& work);

    /// In the background. `show` is called only for a hand-in that could be read.
    void read(const QString& path, std::function<Result<HandIn>()> reader,
              std::function<void(const HandIn&)> show);
    void runReceived(const HandIn& handIn, const HandedGame& game);
    void restore(const HandIn& handIn);
    void offerGrades(const QString& text);

    Workspace& m_workspace;
    NoticeBar& m_notices;
    WorkKeeper& m_keeper;
    QWidget* m_window;
    GradeDialog* m_grades = nullptr;
    QPointer<BuildWarnings> m_building;
    bool m_isAsking = false;
    QThreadPool m_background;
};

} // namespace palanca
