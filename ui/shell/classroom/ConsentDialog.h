#pragma once

#include "course/classroom/HandIn.h"
#include "course/classroom/Judge.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;

namespace palanca {

class ElidedLabel;
class ReadingView;

/// Lets the user read code from elsewhere, and asks whether to run it. Neither Enter nor Escape
/// agrees. It deletes itself when closed.
class ConsentDialog : public QDialog {
    Q_OBJECT

public:
    /// A folder is shown as a hand-in with one game and no learner. `origin` is where it lies.
    ConsentDialog(HandIn handIn, const QString& origin, std::vector<Judge> judges, QWidget* parent);

    /// Starts at the game with that name, if there is one.
    void chooseGame(const QString& name);
    /// Adds the choice to take all of it as one's own.
    void offerToRestore();
    /// For a folder whose earlier code the user agreed to run.
    void sayThatItChanged();
    /// For a folder that the user could edit, but gets a copy of.
    void sayThatItIsCopied();

signals:
    void runAgreed(const palanca::HandIn& handIn, const palanca::HandedGame& game);
    void restoreAgreed(const palanca::HandIn& handIn);

private:
    void listGames();
    QPushButton* addChoice(const QString& text, const char* name);
    const HandedGame& chosenGame() const;

    HandIn m_handIn;
    std::vector<Judge> m_judges;
    ElidedLabel* m_heading;
    QLabel* m_note;
    QComboBox* m_games;
    ReadingView* m_reading;
    QDialogButtonBox* m_buttons;
};

} // namespace palanca
