#pragma once

#include "course/setwork/AssignedWork.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace palanca {

class Prose;

/// Shows a learner the work that they were set, and how far they are. It deletes itself when
/// closed.
class AssignedDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be at least one.
    AssignedDialog(Workspace& workspace, std::vector<AssignedWork> all, QWidget* parent);

signals:
    /// The exercise may be empty.
    void gameChosen(const palanca::GameFolder& game, const QString& exercise);
    void ownGameChosen();
    void handInWanted();

private:
    void layOut();
    void showWork();
    void listWork();
    void openChosen();
    bool putShownFirst();
    void putAway();

    Workspace& m_workspace;
    std::vector<AssignedWork> m_all;
    std::vector<AssignedWork::Standing> m_parts;
    QComboBox* m_titles;
    QLabel* m_heading;
    Prose* m_note;
    QTreeWidget* m_list;
    QLabel* m_status;
};

} // namespace palanca
