#pragma once

#include "look/Pacer.h"
#include "playtest/ConstantChooser.h"
#include "playtest/PlaytestPage.h"

#include <QScrollArea>

class QListWidget;
class QStackedWidget;

namespace palanca {

/// What the game's bot makes of every change. While hidden it does nothing at all.
class PlaytestPanel : public QScrollArea {
    Q_OBJECT

public:
    PlaytestPanel(OpenGame& game, QWidget* parent);

    LivePlaytest& playtest() { return *m_playtest; }

signals:
    void keyboardReleased();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void addPage(PlaytestPage* page);
    PlaytestPage& page(int index) const;
    void retranslate();
    void fitPageList();
    void refresh();
    QString hint() const;

    LivePlaytest* m_playtest;
    Pacer m_pacer;
    bool m_isShown = false;          ///< unlike isVisible(), not in a minimised window
    std::optional<Failure> m_opened; ///< how opening a run went, until the game changes

    QLabel* m_sentence;
    QToolButton* m_openFault;
    QLabel* m_count;
    QListWidget* m_pageList;
    QStackedWidget* m_pages;
    ConstantChooser* m_chooser;
    QLabel* m_hint;
};

} // namespace palanca
