#pragma once

#include "kit/text/DiffView.h"
#include "studio/OpenGame.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace palanca {

/// The original and the earlier versions of a game's code, to compare and to restore.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(OpenGame& game, QWidget* parent);

private:
    void listVersions();
    static QString describe(History::Reason reason, bool isLatestOfItsKind);
    Result<std::string> chosenText() const;
    void showChosen();
    void restoreChosen();

    OpenGame& m_game;
    QListWidget* m_versions;
    QLabel* m_caption;
    DiffView* m_diff;
    QPushButton* m_restore;
};

} // namespace palanca
