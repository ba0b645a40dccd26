#pragma once

#include "panes/code/CodeEditor.h"
#include "studio/inside/LineMap.h"
#include "studio/inside/TickReading.h"

namespace palanca {

/// Lies over an editor while the game is paused: what each line did, at its end, the choosers of
/// turns, and a frame around the line that is being stepped through.
class LineValues : public QWidget {
    Q_OBJECT

public:
    LineValues(const TickReading& reading, const LineMap& map, CodeEditor& editor);

    /// After the reading has changed. The line is the editor's, or 0.
    void refresh(int steppedLine);
    int steppedLine() const { return m_steppedLine; }

    /// What goes at the end of a line, in the viewport.
    struct Label {
        QRect chooser;
        QString turn;
        QRect deeds;
        QString text; ///< as much as fits
    };
    Label labelOf(int line) const;

signals:
    void turnChosen(palanca::Stepper::Cursor firstStep);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int lineAt(QPoint point) const;
    bool choose(QPoint point);
    QString toolTipAt(QPoint point) const;

    const TickReading& m_reading;
    const LineMap& m_map;
    CodeEditor& m_editor;
    int m_steppedLine = 0;
    bool m_hasTakenPress = false;
};

} // namespace palanca
