#pragma once

#include "content/starter/Fitting.h"

#include <QWidget>

class QFormLayout;

namespace palanca {

/// Says which of the game's own names stands in for each that a recipe uses, and lets the learner
/// pick another. It takes no room while there is nothing to pick.
class StandInChooser : public QWidget {
    Q_OBJECT

public:
    explicit StandInChooser(QWidget* parent);

    void offer(const std::vector<Fitting::StandIn>& standIns);
    /// Kept from one recipe to the next.
    const NewNames& picked() const { return m_picked; }

signals:
    void changed();

private:
    void makeRows();

    QFormLayout* m_rows;
    std::vector<Fitting::StandIn> m_standIns;
    NewNames m_picked;
};

} // namespace palanca
