#pragma once

#include "panes/playtest/PlaytestPage.h"

class QTreeWidget;

namespace palanca {

/// Every run of the latest playtest, in a table that sorts. A click or Enter opens one.
class RunsPage : public PlaytestPage {
    Q_OBJECT

public:
    RunsPage(LivePlaytest& playtest, QWidget* parent);

    QString title() const override { return tr("Runs"); }
    void refresh() override;

private:
    QTreeWidget* m_table;
};

} // namespace palanca
