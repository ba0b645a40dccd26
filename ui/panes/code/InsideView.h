#pragma once

#include "engine/trace/LineIndex.h"
#include "panes/code/CodeEditor.h"
#include "studio/OpenGame.h"
#include "studio/inside/LineMap.h"
#include "studio/inside/TickReading.h"

namespace palanca {

class Actions;
class LineGlow;
class LineValues;
class MarkedLineBar;
class StepBar;

/// Shows in an editor what the running code does. The widget is the bars that go under it.
class InsideView : public QWidget {
    Q_OBJECT

public:
    InsideView(OpenGame& game, CodeEditor& editor, Actions& actions, QWidget* parent);

    /// Of the name at a position of the editor, in the paused tick; empty if it has none.
    QString valueAt(long position) const;
    /// False if no line was marked.
    bool unmarkLine();
    /// A replay is a paused game that moves too fast for its values to be read.
    void setReplaying(bool replaying);

signals:
    /// Those in which the marked line ran.
    void lineTicksChanged(const std::vector<palanca::trace::TickRange>& ticks);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectSteps();
    void connectMarks();
    void activate();
    void mapLines();
    void showTick();
    void followCursor(int line);
    void goToStep(Stepper::Cursor step);
    void chooseTurn(bool isNext);
    void sayValue();
    void markLine(int line);
    void fitBars();

    OpenGame& m_game;
    Stepper& m_stepper;
    CodeEditor& m_editor;
    Actions& m_actions;
    LineMap m_map;
    TickReading m_reading;
    LineGlow* m_glow;
    LineValues* m_values;
    MarkedLineBar* m_marked;
    StepBar* m_steps;

    std::string m_mappedText;
    bool m_hasStarted = false; ///< the game has been on the screen
    bool m_isReplaying = false;
    bool m_hasTakenPress = false;
    bool m_takesCaret = false;       ///< the learner has asked for a step, which is still to come
    std::pair<Tick, int> m_followed; ///< the cursor's last tick and line
};

} // namespace palanca
