#pragma once

#include "panes/code/CodeEditor.h"
#include "studio/inside/LineActivity.h"
#include "studio/inside/LineMap.h"

#include <QElapsedTimer>
#include <QTimer>

namespace palanca {

/// A strip in an editor's margin that glows beside the lines that just ran, and dims those that
/// never have. It is opaque, so that the code is not drawn again when it changes.
class LineGlow : public QWidget {
    Q_OBJECT

public:
    LineGlow(LineActivity& lines, const LineMap& map, CodeEditor& editor);

    void setOn(bool on);
    bool isOn() const { return m_isOn; }
    /// Nothing fades, and a line stays lit for long enough that it cannot flicker.
    void setCalm(bool calm) { m_isCalm = calm; }
    /// The line whose moments are on the timeline, or 0.
    void setMarkedLine(int line);
    /// After an edit.
    void refresh();

    /// From 0 to 1.
    double glowOf(int line) const;
    bool isDim(int line) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Ember {
        double glow = 0;
        qint64 since = 0;
    };
    struct Row {
        int top = 0;
        int bottom = 0;
        double glow = 0;
        bool isMarked = false;
        bool operator==(const Row&) const = default;
    };

    void takeJustRan();
    void layOutRows();
    void dim();
    qint64 emberTime() const;

    LineActivity& m_lines;
    const LineMap& m_map;
    CodeEditor& m_editor;
    int m_dimIndicator;
    bool m_isOn = false;
    bool m_isCalm = false;
    int m_markedLine = 0;
    std::map<int, double> m_lit;   ///< by built line
    std::map<int, Ember> m_embers; ///< likewise, of those that were brighter a moment ago
    std::vector<Row> m_rows;
    std::optional<std::vector<int>> m_dimmed;
    QElapsedTimer m_clock;
    QTimer m_glowDue;
    QTimer m_dimDue;
};

} // namespace palanca
