#pragma once

#include "course/classroom/HandIn.h"

#include <QDialog>

class QTreeWidget;

namespace palanca {

/// Lists every file of a hand-in, before it is saved. Accepting it means "save that".
class HandInDialog : public QDialog {
    Q_OBJECT

public:
    /// `warnings` are about games that do not build. `leftOut` are the titles of folders that were
    /// only opened.
    HandInDialog(const HandIn& handIn, const QStringList& warnings, const QStringList& leftOut,
                 QWidget* parent);

private:
    void addGroup(const QString& title, const QStringList& lines);
    static QStringList linesFor(const HandedGame& game);

    QTreeWidget* m_files;
};

} // namespace palanca
