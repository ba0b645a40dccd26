#pragma once

#include "course/sending/SetWorkDraft.h"

#include <QTreeWidget>

namespace palanca {

/// The chapters, games and lessons that an assignment could set, each with its exercises to tick.
class OfferTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit OfferTree(QWidget* parent);

    void setOffers(const std::vector<SetWorkDraft::Offer>& offers);
    /// Gives those same offers what is ticked.
    void readInto(std::vector<SetWorkDraft::Offer>& offers) const;

private:
    QTreeWidgetItem* groupFor(const SetWorkDraft::Offer& offer);

    std::vector<QTreeWidgetItem*> m_items; ///< one for each offer
};

} // namespace palanca
