#pragma once

#include "studio/LivePlaytest.h"

#include <QWidget>

namespace palanca {

/// One of the views of the Playtest panel.
class PlaytestPage : public QWidget {
    Q_OBJECT

public:
    PlaytestPage(LivePlaytest& playtest, QWidget* parent) : QWidget(parent), m_playtest(playtest) {}

    virtual QString title() const = 0;
    virtual QString hint() const { return tr("Click a run to open it."); }
    /// Shows what there is by now, in the present language. Called only while the page is in sight.
    virtual void refresh() = 0;

signals:
    /// It has something new for refresh() to show.
    void changed();

protected:
    LivePlaytest& playtest() const { return m_playtest; }

private:
    LivePlaytest& m_playtest;
};

} // namespace palanca
