#pragma once

#include "panes/watch/PinnedPlots.h"
#include "panes/watch/ValueTree.h"
#include "studio/inside/Inside.h"

class QProgressBar;
class QToolButton;

namespace palanca {

/// What can be done with the tree's chosen value, and a line that says how things stand.
class WatchBar : public QWidget {
    Q_OBJECT

public:
    WatchBar(Inside& inside, ValueTree& tree, PinnedPlots& pins, QWidget* parent);

    void refresh();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QAction* makeAction(const char* name, const QList<QKeySequence>& keys);
    void retranslate();
    void searchOrStop();
    void onSearchEnded(ValueHistory::Finding finding);
    QString note() const;

    Inside& m_inside;
    ValueTree& m_tree;
    PinnedPlots& m_pins;
    QAction* m_pin;
    QAction* m_lastChange;
    QProgressBar* m_progress;
    QLabel* m_note;
    QString m_sought;
    std::optional<ValueHistory::Finding> m_finding; ///< until the learner moves on
};

} // namespace palanca
