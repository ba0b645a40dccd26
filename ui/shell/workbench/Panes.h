#pragma once

#include "content/workspace/Workspace.h"
#include "kit/access/Splitter.h"
#include "panes/game/GamePane.h"

#include <QTimer>

namespace palanca {

/// Where the four panes go: the game over its tools on the left, then the lesson and the code,
/// one over the other unless the screen is very wide. Dragged sizes are kept for each size of
/// screen, and those of the learner's own games apart from those of the games that teach.
class Panes : public Splitter {
    Q_OBJECT

public:
    Panes(Workspace& workspace, bool isOwnGame, QWidget* parent);
    ~Panes() override;

    /// The parents to make the panes in. A widget that changes parents is styled all over again.
    QWidget* playing() const { return m_playing; }
    QWidget* reading() const { return m_reading; }
    void place(GamePane* game, QWidget* tools, QWidget* lesson, QWidget* code);
    void showGameAlone(bool alone);
    /// For a page with a question, which has a size of its own where the code is under it.
    void setLessonRoomy(bool roomy);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The first pane's part of a splitter, in thousandths, and its name among the settings.
    struct Share {
        QByteArray key;
        int value;
    };

    bool isWide() const { return m_reading->orientation() == Qt::Horizontal; }
    bool isLarge() const;
    Share stored(const char* name, int fallback) const;
    Share playShare() const;
    Share lessonShare() const;
    void arrange();
    void fitGame();
    void remember(QSplitter* splitter, Share (Panes::*share)() const);
    void saveDrag();

    Workspace& m_workspace;
    bool m_isOwnGame;
    QWidget* m_playing;
    QSplitter* m_reading;
    GamePane* m_game = nullptr;
    QWidget* m_tools = nullptr;
    std::optional<Share> m_dragged; ///< and not yet saved
    QTimer m_dragSettled;
    bool m_isLessonRoomy = false;
};

} // namespace palanca
