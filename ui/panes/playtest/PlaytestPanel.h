#pragma once

#include "kit/look/Pacer.h"
#include "panes/playtest/ConstantChooser.h"
#include "panes/playtest/PlaytestPage.h"

#include <QScrollArea>

class QListWidget;
class QStackedWidget;

namespace palanca {

class GoalQuestion;
class SearchPage;
class Viewport;

/// What a bot makes of every change. While hidden it does nothing at all, and until
/// it is first shown it is empty.
class PlaytestPanel : public QScrollArea {
    Q_OBJECT

public:
    PlaytestPanel(OpenGame& game, Viewport& gameView, QWidget* parent);

    LivePlaytest& playtest() { return *m_playtest; }

signals:
    void keyboardReleased();
    void winOpened();
    /// The answers about the game's goal have been written from that line on.
    void lineWritten(int line);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeContent();
    void layOut(QWidget* content);
    void makeSearch();
    void showQuestion(bool asks);
    bool showsSearch() const;
    void shareWork();
    void addPage(PlaytestPage* page);
    PlaytestPage& page(int index) const;
    void retranslate();
    void fitPageList();
    void refresh();
    QString hint() const;

    OpenGame& m_game;
    Viewport& m_gameView;
    LivePlaytest* m_playtest;
    Pacer m_pacer;
    bool m_isShown = false;          ///< unlike isVisible(), not in a minimised window
    std::optional<Failure> m_opened; ///< how opening a run went, until the game changes
    // These two are of the plan, and too slow to work out at each refresh.
    bool m_aimless = false;
    bool m_goalIsOpen = false;

    QWidget* m_results = nullptr;
    GoalQuestion* m_question = nullptr;
    SearchPage* m_search = nullptr;
    QLabel* m_sentence = nullptr;
    QToolButton* m_openFault = nullptr;
    QToolButton* m_tellGoal = nullptr;
    QLabel* m_count = nullptr;
    QListWidget* m_pageList = nullptr;
    QStackedWidget* m_pages = nullptr;
    ConstantChooser* m_chooser = nullptr;
    QLabel* m_hint = nullptr;
};

} // namespace palanca
