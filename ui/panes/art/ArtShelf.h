#pragma once

#include "kit/look/Pacer.h"
#include "studio/OpenGame.h"
#include "studio/SoundBoard.h"

#include <QDialog>
#include <QPointer>

class QLabel;
class QToolButton;

namespace palanca {

class Actions;
class ChipGroup;

/// A button for each colour, map, sprite and sound of the code, folded into one line until the
/// learner asks for them.
class ArtShelf : public QWidget {
    Q_OBJECT

public:
    /// Its dialogs open beside `pane`, where they leave the game in sight.
    ArtShelf(OpenGame& game, Actions& actions, QWidget* pane);

signals:
    void unfolded();
    /// The line of what the learner has just chosen.
    void lineChosen(int line);
    void told(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static QString unheard();
    void showDocument();
    void showSounds();
    void pickColor(const std::string& name);
    void paintGrid(const std::string& name);
    void playSound(const std::string& name);
    void showBesidePane(QDialog* dialog);

    OpenGame& m_game;
    Actions& m_actions;
    QWidget* m_pane;
    SoundBoard m_board;
    QToolButton* m_fold;
    QWidget* m_groups;
    ChipGroup* m_grids;
    ChipGroup* m_colors;
    ChipGroup* m_sounds;
    QLabel* m_hint;
    QPointer<QDialog> m_dialog;
    Pacer m_pacer;
};

} // namespace palanca
