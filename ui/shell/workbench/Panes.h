#pragma once

#include "content/workspace/Workspace.h"
#include "kit/access/Splitter.h"
#include "panes/game/GamePane.h"

#include <QTimer>

namespace palanca {

/// Where the four panes go: the game over its tools on the left, then the lesson and the code,
/// side by side on a wide screen and one over the other on a narrow one. Dragged sizes are kept.
class Panes : public Splitter {
    Q_OBJECT

public:
    Panes(Workspace& workspace, QWidget* parent);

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
    bool isWide() const { return m_reading->orientation() == Qt::Horizontal; }
    Setting<int> playShare() const;
    Setting<int> lessonShare() const;
    void arrange();
    void fitGame();
    void remember(QSplitter* splitter, Setting<int> (Panes::*share)() const);
    void saveDrag();

    Workspace& m_workspace;
    QWidget* m_playing;
    QSplitter* m_reading;
    GamePane* m_game = nullptr;
    QWidget* m_tools = nullptr;
    std::optional<std::pair<Setting<int>, int>> m_dragged; ///< and not yet saved
    QTimer m_dragSettled;
    bool m_isLessonRoomy = false;
};

} // namespace palanca
