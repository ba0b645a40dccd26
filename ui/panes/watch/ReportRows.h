#pragma once

#include "kit/look/Pacer.h"
#include "panes/watch/NumberPlot.h"
#include "studio/Traces.h"

#include <QLabel>

class QGridLayout;

namespace palanca {

/// What the game's inspect() reports at the tick in view. While hidden it does nothing at all.
class ReportRows : public QWidget {
    Q_OBJECT

public:
    ReportRows(const Session& session, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Row {
        QLabel* name;
        QLabel* value;
        NumberPlot* plot;
    };

    void addRow();
    void showReport();
    void showNumber(const Row& row, const Report::Number& number);

    const Session& m_session;
    std::unique_ptr<Traces> m_traces; ///< only while it shows
    Pacer m_pacer;
    QGridLayout* m_grid;
    QLabel* m_sceneTitle;
    QLabel* m_scene;
    QLabel* m_boxesTitle;
    QLabel* m_boxes;
    QLabel* m_note;
    std::vector<Row> m_rows;
    bool m_hasReported = false; ///< a scene or a box, ever: their rows must not come and go
};

} // namespace palanca
