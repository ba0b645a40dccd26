#pragma once

#include "kit/look/Pacer.h"

#include <QWidget>

#include <memory>

class QScrollArea;

namespace palanca {

class OpenGame;
class PinnedPlots;
class Sketch;
class ValueTree;
class ValuesInView;
class Viewport;
class WatchBar;

/// The game's variables, beside the plots of those that are pinned and what inspect() reports.
/// While hidden it does nothing at all.
class WatchPanel : public QWidget {
    Q_OBJECT

public:
    WatchPanel(OpenGame& game, Viewport& viewport, QWidget* parent);
    ~WatchPanel() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QScrollArea* makePlotColumn();
    void requestValues();
    void showValues();
    void drawMark(Sketch& sketch) const;
    void refreshMark();

    OpenGame& m_game;
    Viewport& m_viewport;
    std::unique_ptr<ValuesInView> m_values; ///< only while it shows
    Pacer m_pacer;
    ValueTree* m_tree;
    PinnedPlots* m_pins;
    WatchBar* m_bar;
    bool m_isMarking = false;
};

} // namespace palanca
