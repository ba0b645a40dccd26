#pragma once

#include "panes/watch/NumberPlot.h"
#include "studio/inside/ValueHistory.h"
#include "studio/inside/ValuesInView.h"

#include <QLabel>

class QVBoxLayout;

namespace palanca {

/// The pinned numbers, each with its plot over the run. While this is hidden their pasts are let
/// go, to be replayed when it shows again.
class PinnedPlots : public QWidget {
    Q_OBJECT

public:
    PinnedPlots(const Session& session, ValueHistory& history, QWidget* parent);

    bool isEmpty() const { return m_pins.empty(); }
    bool has(const QString& path) const { return m_pins.contains(path); }
    /// A new one goes on top.
    void toggle(const QString& path);
    void showValues(const ValuesInView& values);

signals:
    void pinsChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Pin {
        QWidget* whole;
        QLabel* value;
        NumberPlot* plot;
    };

    Pin makePin(const QString& path);

    const Session& m_session;
    ValueHistory& m_history;
    QVBoxLayout* m_layout;
    std::map<QString, Pin> m_pins;
};

} // namespace palanca
