#pragma once

#include "kit/look/Pacer.h"
#include "kit/look/Widgets.h"
#include "studio/inside/LineActivity.h"
#include "studio/inside/LineMap.h"

namespace palanca {

class Actions;

/// Tells when one line ran, or what kept it from running, and goes to those moments.
class MarkedLineBar : public QWidget {
    Q_OBJECT

public:
    MarkedLineBar(Tracer& tracer, LineActivity& lines, const LineMap& map, Actions& actions,
                  QWidget* parent);

    /// A line of the editor, or 0 for none. Call it again when the map has changed.
    void setLine(int line);
    int line() const { return m_line; }
    QString text() const { return m_text->text(); }
    /// False if the line did not run again in that direction.
    bool goToMoment(bool isNext);

signals:
    void ticksChanged(const std::vector<palanca::trace::TickRange>& ticks);
    void closeAsked();

private:
    void applyPause();
    void refresh();
    QString describe(const std::vector<trace::TickRange>& ticks) const;
    QString explain(const trace::Hindrance& hindrance) const;

    Tracer& m_tracer;
    LineActivity& m_lines;
    const LineMap& m_map;
    Actions& m_actions;
    QLabel* m_text;
    Pacer m_pacer{std::chrono::milliseconds(100), [this] { refresh(); }};
    int m_line = 0;
    int m_pauseLine = 0;
};

} // namespace palanca
