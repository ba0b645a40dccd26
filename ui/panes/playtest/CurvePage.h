#pragma once

#include "panes/playtest/ConstantChooser.h"
#include "panes/playtest/PlaytestPage.h"
#include "panes/playtest/Plot.h"

namespace palanca {

/// A page that plays many values of the chosen constant, and plots them. A click sets the slider.
/// Its work ends when it is hidden, or when anything but that constant's value changes.
class CurvePage : public PlaytestPage {
    Q_OBJECT

public:
    CurvePage(LivePlaytest& playtest, ConstantChooser& chooser, QWidget* parent);

    QString hint() const override { return tr("Click a point to use its value."); }
    virtual bool isBusy() const = 0;

protected:
    /// What the page's results were played with.
    struct Subject {
        Plan plan;
        Axis axis;
    };

    /// Ends the work and forgets its results.
    virtual void discard() = 0;
    /// Takes up the present game and constant. True if earlier results had to be discarded.
    bool followSubject();
    const std::optional<Subject>& subject() const { return m_subject; }

    /// The first crash or hang among these, with its value, seed and line; empty if there is none.
    QString faultAmong(const std::vector<SweepPoint>& points) const;
    static QString measureTitle(Measure measure);

    ConstantChooser& chooser() const { return m_chooser; }
    Plot& plot() const { return *m_plot; }
    void hideEvent(QHideEvent* event) override;

private:
    ConstantChooser& m_chooser;
    Plot* m_plot;
    std::optional<Subject> m_subject;
};

} // namespace palanca
